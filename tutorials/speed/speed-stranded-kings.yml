kind: predict
game: speed
teaches: speed.blocked
position:
  players: [{hand: 6H KS}, {hand: KD KC}]
  centre: [5C, 9D]
  reserves: [3S, JH]
reveal: [hand-2, reserve-1, reserve-2]
ask: choices
moves: play 6H 1
task:
  en: You play 6♥ on 5♣. Can anyone ever play a king after that?
  nb: Du legger 6♥ på 5♣. Kan noen bli kvitt en konge etterpå?
choices:
  - text: {en: "Yes, play goes on", nb: "Ja, spill videre"}
    if: {never: blocked}
  - text: {en: "No, it's a draw", nb: "Nei, uavgjort"}
    if: blocked
solved:
  en: A king needs a queen or an ace, and there is none in the middle. Nobody wins.
  nb: En konge trenger en dame eller et ess, og det finnes ikke i midten. Ingen vinner.
