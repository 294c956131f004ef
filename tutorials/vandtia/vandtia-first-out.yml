game: vandtia
teaches: vandtia.win
position:
  players:
    - {hand: 5S 5D 10H}
    - {hidden: "?"}
    - {hand: "?x2", open: 9C QD, hidden: "?x3"}
  pile: 6H 8C JS KD
  burned: "?x37"
task:
  en: The other player has one card left. Win before it is turned!
  nb: Motspilleren har ett kort igjen. Vinn før det blir snudd!
goal: won
mistakes: [{try: play 5S 5D, refused: vandtia.equal-or-higher}]
solved:
  en: No hand, no open cards, no hidden cards. That is all it takes.
  nb: Ingen håndkort, ingen åpne og ingen hemmelige. Mer skal ikke til.
