game: vandtia
teaches: vandtia.two
rules: {two_plays_again: true}
position:
  fill: true
  players: [{hand: 2C 3D 8S, open: JC QD QH}, {}]
  stock: "?x29 5D 6H"
  pile: 4H 6S 9H
task:
  en: Get rid of 3♦. Another card can help!
  nb: Bli kvitt 3♦. Et annet kort kan hjelpe deg!
goal: {played: {card: 3D}}
mistakes: [{try: play 3D, refused: vandtia.equal-or-higher}]
solved:
  en: A two goes on anything. Then you go again, with any card.
  nb: Toeren passer på alt. Så legger du et kort til, og da passer alle.
