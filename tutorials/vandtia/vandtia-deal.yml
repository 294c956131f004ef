kind: deal
game: vandtia
teaches: vandtia.setup
task:
  en: Deal yourself 3 hidden cards, 3 open cards and a hand of 3.
  nb: Gi deg selv 3 hemmelige kort, 3 åpne kort og 3 på hånden.
solved:
  en: Nine cards each. The open cards go on top of the hidden ones, and the rest is the stock.
  nb: Ni kort hver. De åpne legges oppå de hemmelige, og resten er trekkbunken.
