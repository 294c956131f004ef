game: vandtia
teaches: vandtia.seven
position:
  fill: true
  players: [{hand: 2C 7D 10S, open: 8H 9S JC}, {hand: 4S 9D JH}]
  stock: "?x29 5C 6H"
  pile: 8S JD KH
task:
  en: Try 7♦ on K♥. If it bounces back, burn the pile.
  nb: Prøv 7♦ på K♥. Går det ikke, vender du bort bunken.
goal: {within: {moves: 1, goal: burned}}
mistakes: [{try: play 7D, refused: vandtia.equal-or-higher}]
solved:
  en: Usually a seven is too low for a king. Turn on the house rule, and try again!
  nb: Vanligvis er sjueren for lav for en konge. Slå på husregelen, og prøv igjen!
under:
  sevens_reset:
    position:
      fill: true
      players: [{hand: 6C 7D 10S, open: 8H 9S JC}, {hand: 4S 9D JH}]
      stock: "?x29 5C 6H"
      pile: 8S JD KH
    opponent: [{when: move, do: 2 play 4S}]
    task:
      en: Play a card on K♥, but save your ten.
      nb: Legg et kort på K♥, men spar tieren.
    goal: {within: {moves: 1, goal: {in_order: [{played: {card: 7D}}, {played: {seat: 2}}]}}}
    mistakes: [{try: play 6C, refused: vandtia.equal-or-higher}]
    solved:
      en: The seven goes on anything, and then the next player may play anything.
      nb: Sjueren passer på alt, og så kan nestemann legge hva som helst.
