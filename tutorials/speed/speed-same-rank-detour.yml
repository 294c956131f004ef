game: speed
teaches: speed.same-rank
rules: {same_rank: false}
position:
  fill: true
  players: [{hand: 2D 4S 7H 8C KC}, {}]
  centre: [7S, JD]
task:
  en: Play two cards in a row. Watch out for the trap!
  nb: Legg to kort på rad. Ikke gå i fella!
goal: {within: {moves: 2, goal: {played: {times: 2}}}}
mistakes: [{try: play 7H 1, refused: speed.same-rank}]
solved:
  en: A seven can't go on a seven. Go one up first, and then back down!
  nb: En sjuer passer ikke på en sjuer. Gå ett hakk opp først, og så ned igjen!
