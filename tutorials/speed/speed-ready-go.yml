game: speed
teaches: speed.start
position:
  fill: true
  players: [{hand: 3D 7C 7H JS AS}, {}]
  centre: [10H, 4C]
  started: false
steps:
  - task:
      en: Ready? Tap one of the two single cards in the middle.
      nb: Klar? Trykk på ett av de to enkeltkortene i midten.
    goal: {turned: {by: speed.start}}
  - task:
      en: Go! Play the first card of the round.
      nb: Kjør! Legg det første kortet i runden.
    goal: played
mistakes: [{try: play JS 1, refused: speed.start}]
solved:
  en: Both cards turn up together, so nobody gets a head start.
  nb: Begge kortene snus samtidig, så ingen får forsprang.
