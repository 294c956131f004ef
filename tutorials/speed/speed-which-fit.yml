kind: predict
game: speed
teaches: speed.one-rank
position:
  fill: true
  players: [{hand: 2S 4C 6S 8H 9D}, {}]
  centre: [5H, 10S]
ask: fits
task:
  en: Which of your cards fit now? Pick them all.
  nb: Velg alle kortene du kan legge nå.
solved:
  en: Red or black makes no difference. After 10 comes the jack (J), then the queen.
  nb: Rødt eller svart betyr ingenting. Etter 10 kommer knekt (J), og så dame.
