game: spit
teaches: spit.spaces
position:
  fill: true
  players:
    - layout: [8H, QS, "? 10D 5S", "?x3 JH", "?x4 4C"]
    - layout: [KH, "? 3S", "?x2 10C", "?x3 QD", "?x4 JS"]
  centre: [7C, "? 2D"]
task:
  en: Find a way to turn up a new card in your row.
  nb: Klarer du å få fram et nytt kort i raden din?
goal: uncovered
mistakes:
  - {after: [play 8H 1], try: shift QS 1, refused: spit.spaces}
solved:
  en: 8♥ left an empty place. Move a card there, and the one under it turns up.
  nb: Det ble en tom plass etter 8♥. Flytter du et kort dit, får du snu kortet under.
