game: vandtia
teaches: vandtia.chance
position:
  fill: true
  players: [{hand: 3C 4D AH, open: 9D JH KS}, {}]
  stock: "?x31 9C"
  pile: 5S 8H
task:
  en: Try to save A♥ by tapping the stock. If you may not, play a card.
  nb: Prøv å spare A♥ ved å ta en sjanse. Går det ikke, legg et kort.
goal: played
mistakes: [{try: chance, refused: vandtia.chance}]
solved:
  en: With a card that fits, only a house rule lets you take a chance.
  nb: Har du et kort som passer, kan du bare ta en sjanse med en husregel.
under:
  no_chance:
    solved:
      en: With your rules, nobody ever takes a chance.
      nb: Med reglene deres tar ingen en sjanse.
  free_chance:
    task:
      en: A♥ fits, but save it. Tap the stock to take a chance!
      nb: A♥ passer, men spar det. Trykk på trekkbunken og ta en sjanse!
    goal: {within: {moves: 1, goal: {turned: {by: vandtia.chance}}}}
    solved:
      en: With your rules, you may take a chance although a card fits.
      nb: Med reglene deres kan du ta en sjanse selv om et kort passer.
