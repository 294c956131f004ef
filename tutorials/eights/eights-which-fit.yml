kind: predict
game: eights
teaches: eights.match
position: {fill: true, players: [{hand: 2S KH QD JC 10S}, {}], pile: 4S QS}
ask: fits
task:
  en: Pick all your cards that fit on Q♠.
  nb: Velg alle kortene dine som passer på Q♠.
solved:
  en: Any spade fits, high or low. So does a card with the same letter, or rank.
  nb: Alle spar passer, både høye og lave. Det gjør også kort med samme bokstav, altså samme valør.
