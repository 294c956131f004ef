game: vandtia
teaches: vandtia.ten
position:
  fill: true
  players: [{hand: 10H 4C 6D, open: 8S JD QC}, {}]
  stock: "?x29 3S 8H"
  pile: 5S 9D KH
task:
  en: Burn the pile, then play again.
  nb: Vend bort bunken, og legg et kort til.
goal: {in_order: [{burned: {by: vandtia.ten}}, played]}
mistakes: [{try: play 4C, refused: vandtia.equal-or-higher}]
solved:
  en: A ten clears the pile, and you go again.
  nb: Tieren vender bort bunken, og du får legge en gang til.
