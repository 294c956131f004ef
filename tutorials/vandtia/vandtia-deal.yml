kind: deal
game: vandtia
teaches: vandtia.setup
task:
  en: The deck is shuffled. Deal your nine cards to the right places.
  nb: Kortene er stokket. Del ut de ni kortene dine på riktig plass.
solved:
  en: Shuffle, then deal everyone 3 hidden, 3 open and 3 in hand. The rest is the stock.
  nb: Stokk, og gi alle 3 hemmelige, 3 åpne og 3 på hånden. Resten er trekkbunken.
