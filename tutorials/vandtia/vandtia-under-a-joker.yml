kind: predict
game: vandtia
teaches: vandtia.joker
rules: {jokers: true}
position: {fill: true, players: [{hand: 4C 8D JC KD, open: 8C 9S QD}, {}], pile: 5H JS JOKER}
ask: fits
task:
  en: A joker is on top. Pick all the cards in your hand that fit.
  nb: Det ligger en joker øverst. Velg alle håndkortene som passer.
solved:
  en: Look right through the joker. It is J♠ that counts.
  nb: Se tvers gjennom jokeren. Det er J♠ som gjelder.
