game: eights
teaches: eights.last-card
position: {fill: true, players: [{hand: 8D}, {hand: "?x2"}], pile: "?x7 QS"}
task:
  en: Try to win with 8♦. If it bounces back, draw a card.
  nb: Prøv å vinne med 8♦. Går det ikke, trekker du et kort.
goal: {any: [won, drew]}
solved:
  en: A last eight wins, unless a house rule forbids it.
  nb: Du kan gå ut på en åtter, hvis ikke en husregel forbyr det.
under:
  finish_on_eight:off:
    mistakes: [{try: play 8D D, refused: eights.last-card}]
    solved:
      en: With your rules, an eight may not be your last card.
      nb: Med reglene deres kan du ikke gå ut på en åtter.
