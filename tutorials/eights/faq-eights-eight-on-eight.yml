kind: predict
game: eights
teaches: eights.eight
position: {fill: true, players: [{hand: 8C 4C 9C QH}, {hand: "?x3"}], pile: 2S 5S 8H, suit: D}
ask: allowed
moves: play 8C C
task:
  en: Diamonds were named. May you play 8♣ and name clubs?
  nb: Det er vridd til ruter. Kan du legge 8♣ og vri til kløver?
solved:
  en: An eight goes on anything, even on another eight.
  nb: En åtter kan legges på alt, også på en annen åtter.
