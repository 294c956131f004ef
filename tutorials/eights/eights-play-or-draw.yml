game: eights
teaches: eights.draw
rules: {free_draw: false}
position:
  players: [{hand: 4S JH 6S 2C}, {hand: 9C 3D KS 7H}]
  stock: "?x40 9D"
  pile: 5D 10D JD
opponent: [{when: move, do: 2 play 7H}]
steps:
  - task:
      en: Can you play, or must you draw?
      nb: Kan du legge, eller må du trekke?
    goal: {within: {moves: 1, goal: played}}
  - task:
      en: Your turn again. Play or draw?
      nb: Din tur igjen. Legge eller trekke?
    goal: {within: {moves: 1, goal: drew}}
mistakes:
  - {try: draw, refused: eights.draw}
  - {after: play JH, try: play 4S, refused: eights.match}
solved:
  en: You draw only when none of your cards fits.
  nb: Du trekker bare når ingen av kortene dine passer.
