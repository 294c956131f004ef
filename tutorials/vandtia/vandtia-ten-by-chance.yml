kind: predict
game: vandtia
teaches: vandtia.ten
position:
  fill: true
  players: [{hand: 3C 5H 9D, open: JH QS KC}, {}, {}]
  stock: 10D
  burned: "?x19"
  pile: 6S 8D JC KS AH
reveal: [stock]
ask: turn
moves: [chance]
task:
  en: You take a chance and turn up 10♦! Who plays next?
  nb: Du tar en sjanse og snur 10♦! Hvem skal legge etterpå?
solved:
  en: You go again! A ten from the stock burns the pile too.
  nb: Din tur igjen! En tier fra trekkbunken vender også bort bunken.
