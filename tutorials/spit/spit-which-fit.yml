kind: predict
game: spit
teaches: spit.one-rank
rules: {same_rank: false}
position:
  fill: true
  players:
    - layout: [9S, "? AH", "?x2 5C", "?x3 8H", "?x4 JD"]
    - {}
  centre: [9D, KC]
task:
  en: Which of your cards fit right now? Find them all.
  nb: Hvilke av kortene dine passer akkurat nå? Finn alle.
ask: fits
solved:
  en: An eight goes on a nine, and an ace on a king. A nine on a nine does not fit.
  nb: Åtter passer på nier, og ess på konge. Nier på nier passer ikke.
