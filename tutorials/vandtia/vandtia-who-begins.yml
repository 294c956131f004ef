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
under:
  start_from_three:
    position:
      fill: true
      players: [{hand: 2S 6D 9H, open: 3C JD KS}, {hand: 4D QC AS, open: 8S QH KD}]
      turn: swap
      ready: [2]
    task:
      en: The lowest hand card begins, but twos count as high. Who is it?
      nb: Laveste håndkort begynner, men toere er høye. Hvem er det?
    solved:
      en: With your rules, twos and tens count as high here. That makes 4♦ the lowest hand card.
      nb: Med reglene deres teller toere og tiere som høye her. Da er 4♦ det laveste håndkortet.
