game: eights
teaches: eights.draw
position:
  players: [{hand: 4S 9S 6H JD 2D}, {hand: "?x3"}]
  stock: "?x37 3C"
  pile: "?x5 KC"
  drawn: 3
task:
  en: You have drawn three. Try for a fourth. If you can't, pass.
  nb: Du har trukket tre. Prøv å trekke ett til. Går det ikke, si pass.
goal: {any: [drew, passed]}
solved:
  en: Three cards is the limit, unless a house rule says otherwise.
  nb: Grensen er tre kort, hvis dere ikke har en annen husregel.
