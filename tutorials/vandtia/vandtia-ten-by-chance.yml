kind: predict
game: vandtia
teaches: vandtia.ten
position:
  fill: true
  players: [{hand: 3C 5H 9D, open: JH QS KC}, {}, {}]
  stock: "?x19 10D"
  pile: 6S 8D JC KS AH
reveal: [stock]
ask: turn
moves: [chance]
task:
  en: You take a chance, and it is 10♦! Who plays next?
  nb: Du tar en sjanse og snur 10♦! Hvem skal legge etterpå?
solved:
  en: A ten from the stock is as good as one from your hand.
  nb: En tier fra trekkbunken er like god som en fra hånden.
