kind: predict
game: speed
teaches: speed.no-turns
position:
  fill: true
  players: [{hand: 3D 9C KS}, {}]
  centre: [6S 7C 8H, JD]
ask: allowed
moves: play 9C 1
task:
  en: You have just played two cards. May you play 9♣ at once?
  nb: Du har nettopp lagt to kort. Kan du legge 9♣ med en gang?
solved:
  en: There are no turns. Keep going for as long as your cards fit!
  nb: Ingen venter på tur. Fortsett så lenge du har kort som passer!
