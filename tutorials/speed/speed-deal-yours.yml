kind: deal
game: speed
teaches: speed.setup
deal: [hand-1, draw-1]
task:
  en: Deal 5 cards to your hand and 15 to your draw pile.
  nb: Del ut 5 kort til hånden og 15 til trekkbunken din.
solved:
  en: Five in your hand and fifteen face down. The other player gets the same.
  nb: Fem på hånden og femten med baksiden opp. Motspilleren får like mange.
