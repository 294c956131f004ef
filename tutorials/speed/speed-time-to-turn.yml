kind: predict
game: speed
teaches: speed.stall
position:
  fill: true
  players: [{hand: 2S 3H 7D 7C KH}, {hand: 2D 3C 7S QS AH}]
  centre: [5C, 10D]
reveal: hand-2
ask: allowed
moves: flip
task:
  en: Look at both hands. May you turn cards from the reserves now?
  nb: Se på begge hendene. Kan dere snu kort fra reservebunkene nå?
solved:
  en: Both hands are full and no card fits. You are both stuck, so you turn.
  nb: Begge har fem kort, og ingen av dem passer. Da står begge fast, og dere snur.
