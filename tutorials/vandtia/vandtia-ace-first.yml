game: vandtia
teaches: vandtia.last-card
position:
  players: [{hand: 8D AS}, {open: 9C QH, hidden: "?x3"}]
  pile: 4H 6S
  burned: "?x43"
opponent: computer
task:
  en: Win in two turns. Which card must go first?
  nb: Vinn på to turer. Hvilket kort må du legge først?
goal: {within: {moves: 2, goal: won}}
mistakes: [{after: play 8D, try: play AS, refused: vandtia.last-card}]
solved:
  en: Play the ace while you can, and save a plain card for last.
  nb: Legg esset mens du kan, og spar et vanlig kort til slutt.
under:
  finish_on_special:
    position:
      players: [{hand: 8D AS}, {open: 9C AH, hidden: "?x3"}]
      pile: 4H 6S
      burned: "?x43"
    solved:
      en: With your rules, an ace is a fine last card. Play the low one while it fits.
      nb: Med reglene deres er esset fint å ha til slutt. Legg det lave kortet mens det passer.
