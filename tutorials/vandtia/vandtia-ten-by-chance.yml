kind: predict
game: vandtia
teaches: vandtia.ten
position:
  fill: true
  players: [{hand: 4C 5H 9D, open: JH QS KC}, {}, {}]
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
  en: A ten from the stock burns the pile too, so you go again.
  nb: En tier fra trekkbunken vender også bort bunken, så det er din tur igjen.
under:
  no_chance:
    position:
      players:
        - {hidden: 10D 5H}
        - {hand: "?x3", hidden: "?x3"}
        - {hand: "?x2", hidden: "?x3"}
      burned: "?x34"
      pile: 6S 8D JC KS AH
    reveal: [hidden-1]
    moves: [blind 1]
    task:
      en: You turn up a hidden card, and it is 10♦! Who plays next?
      nb: Du snur et hemmelig kort, og det er 10♦! Hvem skal legge etterpå?
    solved:
      en: A hidden ten burns the pile too, so you go again.
      nb: En hemmelig tier vender også bort bunken, så det er din tur igjen.
