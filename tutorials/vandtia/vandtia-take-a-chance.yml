game: vandtia
teaches: vandtia.chance
position:
  fill: true
  players: [{hand: 4C 6D 8S, open: 8D 9H 9C}, {}]
  stock: "?x30 QC"
  pile: 5H 9S JD
task:
  en: Nothing in your hand fits. Tap the stock to take a chance!
  nb: Ingen håndkort passer. Trykk på trekkbunken og ta en sjanse!
goal: {turned: {by: vandtia.chance}}
mistakes:
  - {try: play 8S, refused: vandtia.equal-or-higher}
  - {try: pickup, refused: vandtia.chance}
solved:
  en: Lucky, it fits! If it doesn't, you take it and the whole pile.
  nb: Flaks, det passer! Hvis ikke, må du ta både kortet og hele bunken.
under:
  no_chance:
    task:
      en: Nothing in your hand fits. What must you do?
      nb: Ingen håndkort passer. Hva må du gjøre?
    goal: picked_up
    mistakes:
      - {try: play 8S, refused: vandtia.equal-or-higher}
      - {try: chance, refused: vandtia.chance}
    solved:
      en: With your rules there is no chance card, so you take the pile at once.
      nb: Med reglene deres tar ingen en sjanse, så du tar bunken med en gang.
  free_pickup:
    mistakes: [{try: play 8S, refused: vandtia.equal-or-higher}]
    solved:
      en: Lucky, it fits! Your rules let you take the pile instead, but a chance may save you.
      nb: Flaks, det passer! Du kunne tatt bunken i stedet, men en sjanse kan redde deg.
