game: vandtia
teaches: vandtia.chance
position:
  fill: true
  players: [{hand: 3C 4D AH, open: 9D JH KS}, {}]
  stock: "?x31 9C"
  pile: 5S 8H
task:
  en: Try to save A♥ by tapping the stock. If you may not, play it.
  nb: Prøv å spare A♥ ved å ta en sjanse. Går det ikke, legg esset.
goal: {any: [played, {turned: {by: vandtia.chance}}]}
solved:
  en: With a card that fits, only a house rule lets you take a chance.
  nb: Har du et kort som passer, kan du bare ta en sjanse med en husregel.
