kind: predict
game: eights
teaches: eights.match
position: {fill: true, players: [{hand: 4S 7D JC 2C KS}, {}], pile: 9H 6H}
ask: allowed
moves: play 7D
task:
  en: Both cards are red. May you play 7♦ on 6♥?
  nb: Begge kortene er røde. Kan du legge 7♦ på 6♥?
solved:
  en: Red is not enough. Hearts and diamonds are two different suits.
  nb: Rødt er ikke nok. I kortspill er hjerter og ruter to ulike farger.
