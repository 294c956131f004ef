kind: predict
game: vandtia
teaches: vandtia.swap
position:
  fill: true
  players: [{hand: 5D 8S AH, open: 4C 9D KC}, {}]
  turn: swap
  ready: [2]
ask: allowed
moves: [swap AH 4C]
task:
  en: The other player has said “Ready”. May you still swap A♥ and 4♣?
  nb: Motspilleren har sagt «Klar». Kan du fortsatt bytte A♥ og 4♣?
solved:
  en: Play does not begin until you are ready too, so take your time.
  nb: Spillet begynner ikke før du også er klar, så ta den tiden du trenger.
