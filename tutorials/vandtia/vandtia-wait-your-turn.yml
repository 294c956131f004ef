game: vandtia
teaches: vandtia.turns
position:
  fill: true
  players: [{hand: 5D 8S QH, open: JC KS AD}, {hand: 6H JD KC}, {hand: 9C 3S QD}]
  pile: 4C
  turn: 2
opponent: [{when: wait, do: [2 play 6H, 3 play 9C]}]
steps:
  - task:
      en: It is player 2's turn. Press “Wait” and watch.
      nb: Det er spiller 2 sin tur. Trykk på «Vent» og følg med.
    goal: {turn: 1}
  - task:
      en: Now it is your turn. Play a card from your hand.
      nb: Nå er det din tur. Legg et kort fra hånden.
    goal: {within: {moves: 1, goal: {played: {from: hand-1}}}}
mistakes:
  - {try: play 5D, refused: vandtia.turns}
  - {after: wait, try: play 5D, refused: vandtia.equal-or-higher}
solved:
  en: The turn goes clockwise, and the pile grows while you wait.
  nb: Turen går med klokka, og bunken vokser mens du venter.
