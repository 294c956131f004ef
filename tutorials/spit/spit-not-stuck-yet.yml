kind: predict
game: spit
teaches: spit.stall
position:
  fill: true
  players:
    - layout: [3S, "? 9H", "?x2 AD", "?x3 4C", "?x4 10S"]
    - layout: ["", "? 2H", "?x2 8C", "?x3 10D", "?x4 3D"]
  centre: [QH, "? 6C"]
task:
  en: Nobody has a card that fits. May you turn reserve cards?
  nb: Ingen har et kort som passer. Kan dere snu reservekort?
ask: allowed
moves: flip
solved:
  en: The other player has an empty place. Nobody is stuck while they can use one.
  nb: Motspilleren har en tom plass. Den som kan bruke en slik plass, står ikke fast.
