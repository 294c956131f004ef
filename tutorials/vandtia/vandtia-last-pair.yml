kind: predict
game: vandtia
teaches: vandtia.last-card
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
  en: You can't go out on a pair of tens either. Play one, and you are stuck with the other.
  nb: Du kan ikke gå ut på to tiere heller. Legger du én, sitter du igjen med den andre.
under:
  finish_on_special:
    solved:
      en: With your rules, you may go out on any cards, even a pair of tens.
      nb: Med reglene deres kan du gå ut på hva som helst, også to tiere.
