game: eights
teaches: eights.win
position:
  fill: true
  players: [{hand: 4D JS}, {hand: JD 6C 9H}]
  pile: "?x5 4C"
opponent: [{when: move, do: 2 play JD}]
steps:
  - task:
      en: Only two cards left! Play the one that fits.
      nb: Bare to kort igjen! Legg det som passer.
    goal: {within: {moves: 1, goal: played}}
  - task:
      en: Look at the new top card. Can you win now?
      nb: Se på det nye toppkortet. Klarer du å vinne nå?
    goal: {within: {moves: 1, goal: won}}
mistakes: [{try: play JS, refused: eights.match}]
solved:
  en: With no cards left, you go out. First out wins!
  nb: Når du er tom for kort, går du ut. Førstemann ut vinner!
