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
  en: Phew, it fits! One hidden card at a time, and no peeking first.
  nb: Puh, det passer! Ett hemmelig kort om gangen, og ikke lov å kikke først.
