game: vandtia
teaches: vandtia.two
rules: {two_plays_again: true}
position:
  fill: true
  players: [{hand: 2C 3D 9S, open: JC QD QH}, {}]
  stock: "?x29 5D 6H"
  pile: 8D JS KH
task:
  en: Get rid of your little 3♦ this turn. Another card can help!
  nb: Bli kvitt lille 3♦ på denne turen. Et annet kort kan hjelpe!
goal: {played: {card: 3D}}
mistakes: [{try: play 3D, refused: vandtia.equal-or-higher}]
solved:
  en: A two goes on anything, and then anything goes on the two.
  nb: Toeren kan legges på alt, og etterpå passer alle kort.
