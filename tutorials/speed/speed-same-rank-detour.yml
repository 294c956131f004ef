game: speed
teaches: speed.same-rank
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
  en: Two sevens have the same rank, so they don't fit. Go one up first, then back down!
  nb: To sjuere har samme valør og passer ikke på hverandre. Gå ett hakk opp, og så ned!
under:
  same_rank:
    task:
      en: Play two cards in a row, and begin with your seven.
      nb: Legg to kort på rad, og begynn med sjueren.
    goal: {within: {moves: 2, goal: {in_order: [{played: {card: 7H}}, played]}}}
    mistakes: [{try: play 7H 2, refused: speed.one-rank}]
    solved:
      en: Two sevens have the same rank. With your rules, such cards fit on each other.
      nb: To sjuere har samme valør. Med reglene deres passer slike kort på hverandre.
