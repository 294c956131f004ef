game: eights
teaches: eights.eight
position:
  fill: true
  players: [{hand: 4S 9H 6C 2D 10H}, {hand: "?x4"}]
  pile: 3S 7S 8H
  suit: C
task:
  en: The other player has named a suit. Find your card that fits.
  nb: Motspilleren har vridd til en ny farge. Hvilket kort passer?
goal: {within: {moves: 1, goal: played}}
mistakes:
  - {try: play 9H, refused: eights.eight}
  - {try: play 4S, refused: eights.eight}
solved:
  en: Follow the suit that was named, not the one on the eight.
  nb: Følg fargen det er vridd til, ikke den som står på åtteren.
