game: vandtia
teaches: vandtia.chance
rules: {free_pickup: false}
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
  en: Lucky, it fits! If it is too low, you take it and the whole pile.
  nb: Flaks, det passer! Er det for lavt, må du ta både kortet og hele bunken.
