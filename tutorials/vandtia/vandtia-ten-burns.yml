game: vandtia
teaches: vandtia.ten
position:
  fill: true
  players: [{hand: 10H 4C 6D, open: 8S JD QC}, {}]
  stock: "?x29 3S 8H"
  pile: 5S 9D KH
task:
  en: Play your ten, then one more card.
  nb: Legg tieren, og så ett kort til.
goal: {in_order: [{burned: {by: vandtia.ten}}, played]}
mistakes: [{try: play 4C, refused: vandtia.equal-or-higher}]
solved:
  en: "A ten goes on anything and burns the pile: it's gone! You go again."
  nb: Tieren passer på alt og vender bort bunken. Du får legge en gang til.
