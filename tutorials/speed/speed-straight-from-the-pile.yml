kind: predict
game: speed
teaches: speed.own-cards
position:
  fill: true
  players: [{hand: 2C 3H 5S 9D 10S, draw: "?x14 8D"}, {}]
  centre: [7S, QH]
reveal: draw-1
ask: allowed
moves: play 8D 1
task:
  en: You happen to see 8♦ on your draw pile. May you put it on 7♠?
  nb: Du får øye på 8♦ i trekkbunken din. Kan du legge det på 7♠?
solved:
  en: The eight would fit, but a card must be in your hand before you play it.
  nb: Åtteren ville passet, men du må ha et kort på hånden før du kan legge det.
