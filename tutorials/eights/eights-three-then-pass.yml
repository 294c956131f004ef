game: eights
teaches: eights.pass
position:
  players: [{hand: 4S 9H JD}, {hand: "?x4"}]
  stock: "?x38 6S QH 2D"
  pile: 7D 7S 7C KC
task:
  en: Nothing fits. Draw as many as you may, then end your turn.
  nb: Ingenting passer. Trekk så mange du får lov til, og avslutt turen.
goal: {any: [passed, played]}
mistakes:
  - {try: pass, refused: eights.pass}
  - {after: [draw, draw], try: pass, refused: eights.pass}
  - {after: [draw, draw, draw], try: draw, refused: eights.draw}
solved:
  en: Three cards and still no luck? Keep them, and say “Pass”.
  nb: Tre kort, og ingen passer? Da beholder du dem og sier pass.
under:
  free_draw:
    task:
      en: Nothing fits. Draw, and pass as soon as you may.
      nb: Ingenting passer. Trekk, og si pass så snart du får lov.
    goal: {within: {moves: 2, goal: passed}}
    mistakes: [{try: pass, refused: eights.pass}]
    solved:
      en: With your rules, one card is enough. Keep it, and say “Pass”.
      nb: Med reglene deres holder det med ett kort. Du beholder det og sier pass.
  draw_limit:1:
    mistakes:
      - {try: pass, refused: eights.pass}
      - {after: draw, try: draw, refused: eights.draw}
    solved:
      en: With your rules, you draw just one card. No luck? Keep it, and say “Pass”.
      nb: Med reglene deres trekker du bare ett kort. Passer det ikke, sier du pass.
  draw_limit:off:
    position:
      players: [{hand: 4S 9H JD}, {hand: "?x3 7C"}]
      stock: 5H 6S QH 2D
      pile: KC
    mistakes: [{after: [draw, draw, draw], try: pass, refused: eights.pass}]
    solved:
      en: With no limit, you pass only when there is nothing left to draw.
      nb: Uten grense sier du bare pass når det ikke er flere kort å trekke.
