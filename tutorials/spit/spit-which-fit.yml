kind: predict
game: spit
teaches: spit.one-rank
position:
  fill: true
  players:
    - layout: [9S, "? AH", "?x2 5C", "?x3 8H", "?x4 JD"]
    - {}
  centre: [9D, KC]
task:
  en: Which of your cards fit now? Pick them all.
  nb: Velg alle kortene du kan legge nå.
ask: fits
solved:
  en: Eight fits on nine, and ace on king. Nine on nine does not.
  nb: Åtter passer på nier, og ess på konge. Nier på nier går ikke.
under:
  same_rank:
    solved:
      en: Eight fits on nine, and ace on king. With your rules, so does nine on nine.
      nb: Åtter passer på nier, og ess på konge. Med reglene deres passer nier på nier også.
