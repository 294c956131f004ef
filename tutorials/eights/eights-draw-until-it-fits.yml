game: eights
teaches: eights.draw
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
under:
  draw_limit:1:
    position:
      players: [{hand: 3S 9S 5D QD}, {hand: "?x4"}]
      stock: "?x40 2C"
      pile: 4H 6H 6C
    task:
      en: Nothing fits. Tap the stock, and see if you can play the card.
      nb: Ingenting passer. Trekk et kort, og se om du kan legge det.
    goal: {any: [played, passed]}
    mistakes: [{after: draw, try: draw, refused: eights.draw}]
    solved:
      en: With your rules, you draw just one card. If it fits, you can play it at once.
      nb: Med reglene deres trekker du bare ett kort. Passer det, kan du legge det med en gang.
  draw_limit:off:
    position:
      players: [{hand: 3S 9S 5D QD}, {hand: "?x4"}]
      stock: "?x37 2C KS JD 10H"
      pile: 4H 6H 6C
    solved:
      en: Four cards! With your rules, there is no limit to how many you draw.
      nb: Fire kort! Med reglene deres er det ingen grense for hvor mange du trekker.
  free_draw:
    solved:
      en: Draw one card at a time. With your rules, you choose whether to play one that fits.
      nb: Trekk ett kort om gangen. Med reglene deres velger du selv om du vil legge et som passer.
