game: eights
teaches: eights.draw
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
under:
  free_draw:
    position:
      players: [{hand: 4S 8H 6S 2C}, {hand: 9C 3D KS 7H}]
      stock: "?x40 9D"
      pile: 5D 10D JD
    steps:
      - task:
          en: Only your eight fits. Find a way to save it!
          nb: Bare åtteren passer. Finn en måte å spare den på!
        goal: {within: {moves: 1, goal: drew}}
      - task:
          en: Now end your turn, and keep the eight.
          nb: Avslutt turen, og behold åtteren.
        goal: {all: [{turn: 2}, {has: {zone: hand-1, card: 8H}}]}
    opponent: still
    solved:
      en: With your rules, you may draw although a card fits.
      nb: Med reglene deres kan du trekke selv om et kort passer.
