kind: predict
game: vandtia
teaches: vandtia.see-through
position: {fill: true, players: [{hand: 4C 6D 9C KD, open: 8C JS QD}, {}], pile: 9S 2D 5H}
ask: fits
task:
  en: Look at the pile. Pick all the cards in your hand that fit.
  nb: Se på bunken. Velg alle kortene på hånden som passer.
solved:
  en: Usually only the top card counts, whatever lies under it.
  nb: Vanligvis er det bare toppkortet som gjelder, uansett hva som ligger under.
under:
  see_through:9:
    position: {fill: true, players: [{hand: 4C 6D 8D KD, open: 8C JS QD}, {}], pile: 2D 8S 9H}
    solved:
      en: Look right through 9♥. It is 8♠ that counts.
      nb: Se tvers gjennom 9♥. Det er 8♠ som gjelder.
  see_through:
    position: {fill: true, players: [{hand: 4C 6D 9C KD, open: 8C JS QD}, {}], pile: 2D 9S XH}
    solved:
      en: Look right through X♥. It is 9♠ that counts.
      nb: Se tvers gjennom X♥. Det er 9♠ som gjelder.
