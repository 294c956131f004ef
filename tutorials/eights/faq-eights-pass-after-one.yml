game: eights
teaches: eights.pass
position:
  fill: true
  players: [{hand: 3S 10H 5D QD}, {hand: "?x4"}]
  pile: 2H 7H 7C
  drawn: 1
task:
  en: You have drawn one card. Try to pass. If you can't, draw.
  nb: Du har trukket ett kort. Prøv å si pass. Går det ikke, trekker du.
goal: {any: [passed, drew]}
solved:
  en: You can stop after one card only with a house rule.
  nb: Du kan bare gi deg etter ett kort med en husregel.
under:
  free_draw: &may-pass
    task:
      en: You have drawn one card, and nothing fits. Say “Pass”.
      nb: Du har trukket ett kort, og ingenting passer. Si pass.
    goal: {within: {moves: 1, goal: passed}}
    solved:
      en: With your rules, you may pass after one card.
      nb: Med reglene deres kan du si pass etter ett kort.
  draw_limit:1: *may-pass
