game: eights
teaches: eights.pass
rules: {draw_limit: 3, free_draw: false}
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
