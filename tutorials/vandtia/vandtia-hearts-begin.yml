kind: predict
game: vandtia
teaches: vandtia.start
position:
  fill: true
  players: [{hand: 3H 9C KD, open: JS KC AH}, {hand: 3S 4C 6D, open: 8H QS QD}]
  turn: swap
  ready: [2]
reveal: [hand-2]
ask: turn
moves: [ready]
task:
  en: You both hold a three. Who begins now?
  nb: Begge har en treer på hånden. Hvem begynner nå?
solved:
  en: In a tie, hearts is lowest. You may begin with any hand card.
  nb: Står det likt, er hjerter lavest. Du velger selv hvilket håndkort du legger.
