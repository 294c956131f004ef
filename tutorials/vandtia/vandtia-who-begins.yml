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
  en: Whoever holds the lowest card begins. Peek! Who is it?
  nb: Den som har lavest kort på hånden, begynner. Hvem er det?
solved:
  en: Only hand cards count, so 4♦ is lowest. In a tie, hearts ♥ is lowest.
  nb: Bare håndkortene teller, så 4♦ er lavest. Står det likt, er hjerter ♥ lavest.
