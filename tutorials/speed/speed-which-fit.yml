kind: predict
game: speed
teaches: speed.one-rank
position:
  fill: true
  players: [{hand: 2S 4C 6S 8H JD}, {}]
  centre: [5H, 10S]
ask: fits
task:
  en: Which of your cards fit right now? Pick them all.
  nb: Hvilke av kortene dine passer nå? Velg alle.
solved:
  en: Suits don't matter. A four or a six fits on 5♥, but 8♥ does not.
  nb: Fargen betyr ingenting. En firer eller sekser passer på 5♥, men ikke 8♥.
