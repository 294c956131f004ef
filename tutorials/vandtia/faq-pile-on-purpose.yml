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
goal: played
mistakes: [{try: pickup, refused: vandtia.pick-up}]
solved:
  en: With a card that fits, only a house rule lets you take the pile.
  nb: Har du et kort som passer, kan du bare ta bunken med en husregel.
under:
  free_pickup:
    task:
      en: Q♦ fits, but that pile has an ace and a two. Take it!
      nb: Q♦ passer, men bunken har både ess og toer. Ta den!
    goal: {within: {moves: 1, goal: picked_up}}
    solved:
      en: With your rules, you may take the pile although a card fits.
      nb: Med reglene deres kan du ta bunken selv om et kort passer.
