kind: predict
game: vandtia
teaches: vandtia.start
position:
  fill: true
  players: [{hand: 5S 6D 9H, open: 3C JD KS}, {hand: 4D QC AS, open: 8S QH KD}]
  turn: swap
  ready: [2]
reveal: [hand-2]
ask: turn
moves: [ready]
task:
  en: You may peek at both hands this time. Who begins?
  nb: Denne gangen får du se begge hendene. Hvem begynner?
solved:
  en: Only hand cards count, so 4♦ is lowest.
  nb: Bare håndkortene teller, så 4♦ er lavest.
