kind: predict
game: vandtia
teaches: vandtia.equal-or-higher
position: {fill: true, players: [{hand: 4C 8C 9H QD AS, open: 5D 6S 8H}, {}], pile: 3H 6D 9C}
ask: fits
task:
  en: Pick all the cards in your hand that fit on 9♣.
  nb: Velg alle kortene på hånden som passer på 9♣.
solved:
  en: Nine or higher, in any suit. The ace is highest of all.
  nb: Ni eller høyere, uansett farge. Esset er aller høyest.
