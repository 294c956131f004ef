kind: predict
game: vandtia
teaches: vandtia.equal-or-higher
position: {fill: true, players: [{hand: 9C JH AS, open: 5D 6S 8H}, {}], pile: 3H 6D JC}
ask: fits
task:
  en: After 10 come J, Q, K and A. Pick all your hand cards that fit.
  nb: Etter 10 kommer J, Q, K og A. Velg alle håndkortene som passer.
solved:
  en: J is the jack, Q the queen and K the king. A, the ace, is highest of all.
  nb: J er knekt, Q er dame og K er konge. A er ess, og det er aller høyest.
