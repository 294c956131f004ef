kind: deal
game: eights
teaches: eights.setup
deal: [hand-1, pile]
task:
  en: The deck is shuffled. Deal your hand, and begin the pile.
  nb: Kortene er stokket. Del ut til deg selv, og start bunken.
solved:
  en: Shuffle, deal everyone 5 cards, and turn up 1. The rest is the stock.
  nb: Stokk, gi alle 5 kort, og snu 1. Resten er trekkbunken.
