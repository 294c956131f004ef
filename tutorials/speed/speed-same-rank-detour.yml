game: speed
teaches: speed.same-rank
rules: {same_rank: false}
position:
  fill: true
  players: [{hand: 2D 4S 7H 8C KC}, {}]
  centre: [7S, JD]
task:
  en: Find a way to play your 7♥.
  nb: Finn en måte å bli kvitt 7♥ på.
goal: {played: {card: 7H}}
mistakes: [{try: play 7H 1, refused: speed.same-rank}]
solved:
  en: A seven can't go on a seven. Take one step away, then step back!
  nb: En sjuer kan ikke legges på en sjuer. Gå ett hakk bort, og så tilbake!
