game: vandtia
teaches: vandtia.several
position: {fill: true, players: [{hand: 4S 4H 4D 6H 6C 9S 9H 9D KC, open: JD QS AH}, {}], pile: 3H 5S}
task:
  en: Get rid of as many cards as you can in one go.
  nb: Bli kvitt så mange kort du kan på én gang.
goal: {within: {moves: 1, goal: {played: {count: 3}}}}
mistakes: [{try: play 4S 4H 4D, refused: vandtia.equal-or-higher}]
solved:
  en: Three nines at once! The three fours were too low.
  nb: Tre niere på én gang! De tre firerne var for lave.
