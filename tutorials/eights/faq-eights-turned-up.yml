kind: predict
game: eights
teaches: eights.setup
position: {fill: true, players: [{hand: 3H 6S JS 10D KC}, {}], pile: 8H}
ask: allowed
moves: play 3H
task:
  en: The first card to be turned up is 8♥. May you play 3♥?
  nb: Det første kortet som snus, er 8♥. Kan du legge 3♥?
solved:
  en: Nobody played that eight, so nobody names a suit. It is just a heart.
  nb: Ingen la den åtteren, så ingen får vri. Den er en helt vanlig hjerter.
