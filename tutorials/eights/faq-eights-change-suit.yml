kind: predict
game: eights
teaches: eights.match
position: {fill: true, players: [{hand: 9S 4S KS 2H}, {hand: "?x4"}], pile: 6H JH 9H}
ask: allowed
moves: play 9S
task:
  en: You still have a heart. May you play 9♠ on 9♥ anyway?
  nb: Du har fortsatt en hjerter. Kan du likevel legge 9♠ på 9♥?
solved:
  en: You choose which card to play. Now the next player needs a spade, a nine or an eight.
  nb: Du velger selv hva du legger. Nå trenger nestemann en spar, en nier eller en åtter.
