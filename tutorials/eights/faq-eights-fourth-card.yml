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
under:
  draw_limit:1:
    position:
      players: [{hand: 4S 9S 6H JD 2D}, {hand: "?x3"}]
      stock: "?x37 3C"
      pile: "?x5 KC"
      drawn: 1
    task:
      en: You have drawn one card. Try for another. If you can't, pass.
      nb: Du har trukket ett. Prøv å trekke ett til. Går det ikke, si pass.
    solved:
      en: With your rules, one card is the limit.
      nb: Med reglene deres er grensen ett kort.
  draw_limit:off:
    task:
      en: You have drawn three, and nothing fits. Draw a fourth!
      nb: Du har trukket tre, og ingenting passer. Trekk ett til!
    goal: drew
    solved:
      en: With your rules, there is no limit to how many you draw.
      nb: Med reglene deres er det ingen grense for hvor mange du trekker.
