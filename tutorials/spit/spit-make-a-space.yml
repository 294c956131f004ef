game: spit
teaches: spit.spaces
position:
  fill: true
  players:
    - layout: [8H, QS, "? 10D 6S", "?x3 JH", "?x4 4C"]
    - layout: [KH, "? 3S", "?x2 10C", "?x3 QD", "?x4 JS"]
  centre: [7C, "? 2D"]
task:
  en: Make an empty place. Then move a card there.
  nb: Lag en tom plass. Flytt så et kort dit.
goal: shifted
mistakes:
  - {after: [play 8H 1], try: shift QS 1, refused: spit.spaces}
solved:
  en: 8♥ lay alone, so it left a space. Fill a space with a card that covers another.
  nb: 8♥ lå alene, så plassen ble ledig. Dit flytter du et kort som dekker et annet.
