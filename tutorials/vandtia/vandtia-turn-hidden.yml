game: vandtia
teaches: vandtia.hidden-cards
position:
  players:
    - {hidden: 9C KD JS}
    - {hand: "?x2", open: 8D QS AH, hidden: "?x3"}
  pile: 3H 4S 6D
  burned: "?x38"
task:
  en: Only hidden cards are left. Tap one, and cross your fingers!
  nb: Bare hemmelige kort igjen. Trykk på ett, og kryss fingrene!
goal: {turned: {by: vandtia.hidden-cards}}
mistakes: [{try: pickup, refused: vandtia.hidden-cards}]
solved:
  en: Phew, it fits! If it doesn't, you take it and the whole pile.
  nb: Puh, det passer! Hvis ikke, må du ta både kortet og hele bunken.
