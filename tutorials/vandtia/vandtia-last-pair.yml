kind: predict
game: vandtia
teaches: vandtia.last-card
rules: {finish_on_special: false}
position:
  players: [{hand: 10S 10H}, {hand: "?x3", hidden: "?"}]
  pile: 5C 8D QS
  burned: "?x43"
ask: allowed
moves: [play 10S 10H]
task:
  en: Two tens are all you have left. May you play both and win?
  nb: Du har bare to tiere igjen. Kan du legge begge og vinne?
solved:
  en: A pair is no way out. Play one ten, and you are stuck with the other.
  nb: Et par hjelper ikke. Legger du én tier, sitter du igjen med den andre.
