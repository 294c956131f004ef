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
under:
  sevens_reset:
    position: {fill: true, players: [{hand: 2D 7S 10C JH KS AD, open: 8C 9D QS}, {}], pile: 6C QD AH}
    solved:
      en: A king is not high enough, but with your rules a seven goes on anything.
      nb: Kongen er ikke høy nok, men med reglene deres passer sjueren på alt.
  see_through:
    position: {fill: true, players: [{hand: 2D XS 10C JH KC AD, open: 8C 9D QH}, {}], pile: 6C QD AH}
    solved:
      en: With your rules X♠ is see-through, so it goes on an ace too.
      nb: Med reglene deres er X♠ gjennomsiktig, så kortet passer på et ess også.
  jokers:
    position: {fill: true, players: [{hand: 2D 10C JH KS AD JOKER, open: 8C 9D QS}, {}], pile: 6C QD AH}
    solved:
      en: A king is not high enough, but a joker goes on anything.
      nb: Kongen er ikke høy nok, men jokeren passer på alt.
