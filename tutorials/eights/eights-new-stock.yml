kind: predict
game: eights
teaches: eights.reshuffle
position:
  players: [{hand: 2S 7S 4D JC}, {hand: "?x5"}]
  stock: ""
  pile: "?x42 QH"
ask: choices
moves: draw
choices:
  - text: {en: The whole pile, nb: Hele bunken}
    if: {shuffled: {count: 43}}
  - text: {en: Those under Q♥, nb: De under Q♥}
    if: {shuffled: {count: 42}}
  - text: {en: None. I must pass, nb: Ingen. Jeg må si pass}
    if: {never: shuffled}
task:
  en: You must draw, but the stock is empty. Which cards do you shuffle?
  nb: Du må trekke, men trekkbunken er tom. Hvilke kort stokker du?
solved:
  en: The top card stays. The cards under it become the new stock.
  nb: Toppkortet blir liggende. Kortene under blir den nye trekkbunken.
