kind: predict
game: eights
teaches: eights.eight
position:
  fill: true
  players: [{hand: 5S KS 8H 7D 9C}, {hand: "?x4"}]
  pile: 2C JC 8D
  suit: S
ask: fits
task:
  en: Spades were named with 8♦. Pick all your cards that fit.
  nb: Det er vridd til spar med 8♦. Velg alle kortene som passer.
solved:
  en: Spades fit, and so does another eight. Then you get to name the suit.
  nb: Spar passer, og det gjør en ny åtter også. Da er det du som får vri.
