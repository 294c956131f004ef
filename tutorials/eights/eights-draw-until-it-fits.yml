game: eights
teaches: eights.draw
rules: {draw_limit: 3, free_draw: false}
position:
  players: [{hand: 3S 9S 5D QD}, {hand: "?x4"}]
  stock: "?x39 2C 10H"
  pile: 4H 6H 6C
task:
  en: Nothing fits. Tap the stock until you get a card to play.
  nb: Ingenting passer. Trykk på trekkbunken til du kan legge.
goal: played
mistakes:
  - {try: play 3S, refused: eights.match}
  - {after: draw, try: play 10H, refused: eights.match}
  - {after: [draw, draw], try: draw, refused: eights.draw}
solved:
  en: Draw one card at a time. When one fits, stop and play it.
  nb: Trekk ett kort om gangen. Når du får et som passer, legger du det.
