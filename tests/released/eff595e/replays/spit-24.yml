game: spit
rules: {"same_rank": false}
position:
  players: [{"layout": ["KD", "5C 7D", "JS 6S 6D", "JC 10D KC 6H", "QC 8S 9C 9D AC"], "reserve": "QD QH JH 4S 5D 10C 3H AH AD 7H 8C"}, {"layout": ["10S", "9S 10H", "2H 6C JD", "7C 2C QS 8D", "8H 3S KS AS 4H"], "reserve": "2D 9H 3D 5H 7S 3C 5S 2S 4D KH 4C"}]
  centre: ["", ""]
  started: false
  lone_pile: null
  seed: 25
moves:
  - 1 flip
  - 1 play 7D 1
  - 1 play 6H 1
  - 1 play 5C 1
  - 1 play 6D 1
  - 1 shift AC 2
  - 1 flip
  - 1 play 6S 1
  - 1 play AC 2
  - 1 play KC 2
  - 1 shift 9D 2
  - 1 flip
