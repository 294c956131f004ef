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
  en: You play 6♥ on 5♣, and hold only a king. What happens?
  nb: Du legger 6♥ på 5♣ og har bare en konge igjen. Hva skjer?
choices:
  - text: {en: We turn and play on, nb: Vi snur og spiller videre}
    if: {never: blocked}
  - text: {en: It's a draw, nb: Det blir uavgjort}
    if: blocked
  - text: {en: I win, nb: Jeg vinner}
    if: won
solved:
  en: A king needs a queen or an ace, and there is none in the middle. Nobody wins.
  nb: En konge trenger en dame eller et ess, og det finnes ikke i midten. Ingen vinner.
