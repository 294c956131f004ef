game: vandtia
teaches: vandtia.pick-up
position:
  players:
    - {hand: 4C QD, open: 9D JH KS, hidden: "?x3"}
    - {hand: "?x3", open: 8S QC AD, hidden: "?x3"}
  pile: AS 2H 6C
  burned: "?x32"
task:
  en: Try to take the pile. If you may not, play Q♦.
  nb: Prøv å ta bunken. Får du ikke lov, legger du Q♦.
goal: {any: [played, picked_up]}
solved:
  en: With a card that fits, only a house rule lets you take the pile.
  nb: Har du et kort som passer, kan du bare ta bunken med en husregel.
