game: eights
teaches: eights.turns
position:
  fill: true
  players: [{hand: 4D 9S QH 2C}, {hand: 6D JS KC 3H 7C}, {hand: 6S 10C AH 5H JD}]
  pile: 3D KD
  turn: 2
opponent: [{when: wait, do: [2 play 6D, 3 play 6S]}]
steps:
  - task:
      en: It is player 2's turn. Press “Wait” and watch.
      nb: Det er spiller 2 sin tur. Trykk på «Vent» og følg med.
    goal: {turn: 1}
  - task:
      en: Now it is your turn. Which card fits?
      nb: Nå er det din tur. Hvilket kort passer?
    goal: {within: {moves: 1, goal: played}}
mistakes:
  - {try: play 4D, refused: eights.turns}
  - {after: wait, try: play 4D, refused: eights.match}
solved:
  en: The turn goes clockwise, and the suit can change while you wait.
  nb: Turen går med klokka, og fargen kan skifte mens du venter.
