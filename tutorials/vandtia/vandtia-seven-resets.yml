game: vandtia
teaches: vandtia.seven
rules: {sevens_reset: true, two_plays_again: true}
position:
  fill: true
  players: [{hand: 2C 7D 10S, open: 8H 9S JC}, {hand: 3S 9D JH}]
  stock: "?x29 5C 6H"
  pile: 8S JD KH
opponent: [{when: move, do: 2 play 3S}]
task:
  en: All your hand cards fit here. Play the one that ends your turn.
  nb: Her passer alle håndkortene. Legg det som sender turen videre.
goal: {within: {moves: 1, goal: {in_order: [{played: {card: 7D}}, {played: {seat: 2}}]}}}
solved:
  en: The seven goes on anything, and then the next player may play anything.
  nb: Sjueren passer på alt, og så kan nestemann legge hva som helst.
