game: eights
teaches: eights.draw
position: {fill: true, players: [{hand: 8S 4H JH 2C}, {hand: "?x4"}], pile: 6S 6D 9D}
task:
  en: Only the eight fits. Try to draw. If you can't, play it.
  nb: Bare åtteren passer. Prøv å trekke. Går det ikke, legger du den.
goal: {any: [drew, played]}
solved:
  en: You can save the eight by drawing only with a house rule.
  nb: Du kan bare trekke for å spare åtteren hvis dere har en husregel.
under:
  free_draw:
    task:
      en: Only the eight fits. Save it, and draw instead.
      nb: Bare åtteren passer. Spar den, og trekk i stedet.
    goal: {within: {moves: 1, goal: drew}}
    solved:
      en: With your rules, you may draw although a card fits.
      nb: Med reglene deres kan du trekke selv om et kort passer.
