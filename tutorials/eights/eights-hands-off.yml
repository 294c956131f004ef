kind: predict
game: eights
teaches: eights.own-cards
position: {fill: true, players: [{hand: 3S 10S KD}, {hand: 9C 4H JD}], pile: "?x4 6C"}
reveal: [hand-2]
ask: allowed
moves: play 9C
task:
  en: Oops, you can see the other hand. May you play 9♣?
  nb: Oi, du ser kortene til motspilleren! Kan du legge 9♣?
solved:
  en: It fits, but it isn't yours. You have to draw instead.
  nb: Kortet passer, men det er ikke ditt. Du må trekke i stedet.
