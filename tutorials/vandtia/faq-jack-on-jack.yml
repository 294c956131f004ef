game: vandtia
teaches: vandtia.equal-or-higher
position:
  fill: true
  players: [{hand: 4C 9D JH, open: 8S QD KC}, {}]
  pile: 5S 8D JS
task:
  en: Put your J♥ on J♠.
  nb: Legg J♥ på J♠.
goal: {played: {card: JH}}
mistakes: [{try: play 9D, refused: vandtia.equal-or-higher}]
solved:
  en: The same number or letter is high enough.
  nb: Samme tall eller bokstav er høyt nok.
