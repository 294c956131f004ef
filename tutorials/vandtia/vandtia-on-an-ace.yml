kind: predict
game: vandtia
teaches: vandtia.ace
position: {fill: true, players: [{hand: 2D 3S 10C JH KS AD, open: 8C 9D QS}, {}], pile: 6C QD AH}
ask: fits
task:
  en: An ace! Pick all the cards in your hand that can go on it.
  nb: Et ess! Velg alle kortene på hånden som kan legges på det.
solved:
  en: Not even a king is high enough for an ace.
  nb: Ikke engang kongen er høy nok for et ess.
