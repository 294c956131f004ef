game: vandtia
rules: {"sevens_reset": true, "start_from_three": false, "play_to_last": false, "two_plays_again": false, "four_across_turns": true, "finish_on_special": false, "free_chance": false, "free_pickup": false, "hidden_must_beat": false}
position:
  players: [{"hand": "4C AC KH", "open": "AS 2S 7D", "hidden": "10H 10D 5H"}, {"hand": "9D KS 8D", "open": "5D 6C 9H", "hidden": "AH 8S 8H"}, {"hand": "3D 10S QD", "open": "8C 9C JS", "hidden": "4S 6D KD"}]
  stock: "KC 5C 6S 2H JD 7C QC 5S 7H 7S 2D JC 2C 9S AD 3C 4D 10C QH 6H 3S 3H QS JH 4H"
  pile: ""
  burned: ""
  turn: "swap"
  ready: []
  out: []
  seed: 7
moves:
  - 1 ready
  - 2 ready
  - 3 ready
  - 3 play 3D
  - 1 play 4C
  - 2 play 8D
  - 3 play 10S
  - 3 play 3H
  - 1 play JH
  - 2 play QS
  - 3 play QD
  - 1 play KH
  - 2 play KS
  - 3 play 10C
