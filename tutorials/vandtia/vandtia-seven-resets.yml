game: vandtia
teaches: vandtia.seven
rules: {sevens_reset: true}
position:
  fill: true
  players: [{hand: 4C 7D QS, open: 8H 9S JC}, {hand: 3S 9D JH}]
  stock: "?x29 5C 6H"
  pile: 8S JD KH
opponent: [{when: move, do: 2 play 3S}]
task:
  en: Sevens are special here. Find a card that goes on K♥.
  nb: Her er sjuerne spesialkort. Finn et kort som passer på K♥.
goal: {within: {moves: 1, goal: {in_order: [{played: {card: 7D}}, {played: {seat: 2}}]}}}
mistakes: [{try: play QS, refused: vandtia.equal-or-higher}]
solved:
  en: The seven saved you, but the next player could play anything.
  nb: Sjueren reddet deg, men nestemann kunne legge hva som helst.
