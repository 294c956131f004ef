game: speed
teaches: speed.start
position:
  fill: true
  players: [{hand: 3D 7C 7H JS AS}, {}]
  centre: [10H, 4C]
  started: false
steps:
  - task:
      en: The cards are dealt, and you are both ready. Start the game!
      nb: Kortene er delt ut, og begge er klare. Sett i gang spillet!
    goal: {turned: {by: speed.start}}
  - task:
      en: Go! Play the first card.
      nb: Kjør! Legg det første kortet.
    goal: played
mistakes:
  - {try: play JS 1, refused: speed.start}
  - {try: draw, refused: speed.start}
solved:
  en: The two single cards turn up together, so nobody gets a head start.
  nb: De to enkeltkortene snus samtidig, så ingen får forsprang.
