kind: predict
game: vandtia
teaches: vandtia.lower
position: {fill: true, players: [{hand: 2D 4D 9C 10S AS, open: 6S 8S QS}, {}], pile: 5S 9H}
ask: fits
task:
  en: Pick all the cards in your hand that fit on 9♥.
  nb: Velg alle kortene på hånden som passer på 9♥.
solved:
  en: The four is too low. It would fit if nines made you play lower.
  nb: Fireren er for lav. Den ville passet hvis dere måtte legge lavere etter en nier.
under:
  lower:
    position: {fill: true, players: [{hand: 2D 4D XC 10S AS, open: 6S 8S QS}, {}], pile: 2S XH}
    task:
      en: Pick all the cards in your hand that fit on X♥.
      nb: Velg alle kortene på hånden som passer på X♥.
    solved:
      en: The same rank is low enough, and a two or a ten still goes on anything.
      nb: Samme valør er lavt nok, og toere og tiere passer fortsatt på alt.
