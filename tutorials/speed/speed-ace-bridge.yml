game: speed
teaches: speed.ace
position:
  fill: true
  players: [{hand: AS 2D 5H 6C 10D}, {}]
  centre: [KH, 8C]
task:
  en: Get from the king to your two. The ace (A) is the bridge!
  nb: Kom deg fra kongen til toeren din. Esset (A) er broen!
goal: {in_order: [{played: {rank: A}}, {played: {rank: 2}}]}
mistakes: [{try: play 2D 1, refused: speed.one-rank}]
solved:
  en: King, ace, two. It goes round and round!
  nb: Konge, ess, toer. Det går rundt i ring!
