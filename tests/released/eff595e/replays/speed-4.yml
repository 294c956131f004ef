game: speed
rules: {"same_rank": false, "victory_call": false}
position:
  players: [{"hand": "AS 7S 8H 9S 5S", "draw": "7H 5C QD 9D JS JH KS 8S 6S 10S 10D 5D 4D 3D 2C"}, {"hand": "8C QC 10H KH 7C", "draw": "4S 4H 5H AC AD QS 3S 9C 6C 7D KC 3H KD QH 3C"}]
  centre: ["8D", "4C"]
  reserves: ["6D 10C 9H 2D JD", "2S 6H JC AH 2H"]
  started: false
  called: null
  seed: 5
moves:
  - 1 flip
  - 1 play 7S 1
  - 2 play 8C 1
