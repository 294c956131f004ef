game: speed
rules: {"same_rank": false, "victory_call": false}
position:
  players: [{"hand": "5H 9S 8D 5S AH", "draw": "6H 4S JH 3S 7H 8C JC AC QC 6S 10S 7C 9D 8H 2H"}, {"hand": "7D 6C 10C QD KD", "draw": "3C 4D 9H 3D AD 3H KC QS 6D 5C 2D 10D 8S QH KH"}]
  centre: ["7S", "2C"]
  reserves: ["AS 10H 9C JD 4H", "5D 4C 2S JS KS"]
  started: false
  called: null
  seed: 8
moves:
  - 1 flip
  - 1 play 8D 1
  - 1 draw
  - 1 play 9S 1
  - 1 draw
  - 1 play AH 2
  - 1 draw
  - 1 play 2H 2
  - 1 draw
  - 1 play 8H 1
  - 1 draw
  - 1 play 9D 1
  - 1 draw
  - 1 play 10S 1
  - 1 draw
  - 1 flip
  - 1 play 5H 1
  - 1 draw
  - 1 play 6S 1
  - 1 draw
  - 2 play 7D 1
  - 1 play QC 2
  - 1 draw
  - 1 play JC 2
  - 1 draw
  - 1 play 8C 1
  - 1 draw
  - 1 play 7C 1
  - 1 draw
  - 2 play 6C 1
  - 1 play 5S 1
  - 1 draw
  - 1 play 4S 1
  - 1 draw
  - 1 play 3S 1
  - 2 play 10C 2
  - 1 play JH 2
  - 2 draw
  - 2 play QD 2
  - 2 play KD 2
  - 1 play AC 2
  - 2 draw
  - 2 play KH 2
  - 2 play QH 2
  - 2 draw
  - 2 draw
  - 2 draw
  - 2 play 2D 1
  - 2 draw
  - 2 draw
  - 2 draw
  - 1 flip
  - 2 play 10D 1
  - 2 play QS 2
  - 2 draw
  - 2 play KC 2
  - 2 draw
  - 2 draw
  - 2 play AD 2
  - 2 draw
  - 1 flip
  - 2 play 8S 1
  - 1 play 7H 1
  - 2 play 3H 2
  - 1 play 6H 1
