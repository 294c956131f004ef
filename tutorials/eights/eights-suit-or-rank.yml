game: eights
teaches: eights.match
position:
  fill: true
  players: [{hand: 3H 5C 9C 2D 10D}, {hand: 3S 5H JS KD 6C}]
  pile: 7H
opponent: [{when: move, do: 2 play 5H}]
steps:
  - task:
      en: 7♥ is a heart. Play another heart on it.
      nb: 7♥ er en hjerter. Legg en ny hjerter oppå.
    goal: {within: {moves: 1, goal: played}}
  - task:
      en: No more hearts? Play a card with the same number.
      nb: Tom for hjerter? Legg et kort med samme tall.
    goal: {within: {moves: 1, goal: played}}
mistakes:
  - {try: play 10D, refused: eights.match}
  - {after: play 3H, try: play 9C, refused: eights.match}
solved:
  en: The little picture is the suit. Match the suit or the number.
  nb: Det lille tegnet kalles farge. Følg fargen eller tallet.
