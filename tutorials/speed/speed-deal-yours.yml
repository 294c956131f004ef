kind: deal
game: speed
teaches: speed.setup
deal: [hand-1, draw-1]
task:
  en: Deal 5 cards to your hand and 15 to your draw pile.
  nb: Del ut 5 kort til hånden og 15 til trekkbunken din.
solved:
  en: With real cards, shuffle first. Then deal 5 and 15 to each of you.
  nb: Med ekte kort stokker du først. Så deler du ut 5 og 15 til hver av dere.
