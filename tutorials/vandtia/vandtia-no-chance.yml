game: vandtia
teaches: vandtia.chance
position:
  fill: true
  players: [{hand: 5C 6D 9S, open: 8D JH QC}, {}]
  stock: "?x30 AC"
  pile: 6H QS AD
task:
  en: Nothing in your hand fits. Tap the stock to take a chance!
  nb: Ingen håndkort passer. Trykk på trekkbunken og ta en sjanse!
goal: {turned: {by: vandtia.chance}}
mistakes: [{try: play 9S, refused: vandtia.equal-or-higher}]
solved:
  en: Usually the stock may save you. Turn on the house rule, and try again!
  nb: Vanligvis kan trekkbunken redde deg. Slå på husregelen, og prøv igjen!
under:
  no_chance:
    task:
      en: Nothing fits. Try the stock. If you may not, take the pile.
      nb: Ingenting passer. Prøv trekkbunken. Går det ikke, tar du bunken.
    goal: picked_up
    mistakes: [{try: chance, refused: vandtia.chance}]
    solved:
      en: With your rules there is no chance card. The stock is only for filling your hand.
      nb: Med reglene deres tar ingen en sjanse. Trekkbunken er bare til å fylle opp hånden med.
