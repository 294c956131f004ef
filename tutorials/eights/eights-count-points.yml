kind: predict
game: eights
teaches: eights.points
position: {fill: true, players: [{hand: 8S QD AH}, {hand: 4C}], pile: "?x6 9C", turn: 2}
reveal: [hand-2]
ask: choices
moves: 2 play 4C
choices:
  - text: {en: 19 points, nb: 19 poeng}
    if: {outcome: {scores: [19, 0]}}
  - text: {en: 61 points, nb: 61 poeng}
    if: {outcome: {scores: [61, 0]}}
  - text: {en: 70 points, nb: 70 poeng}
    if: {outcome: {scores: [70, 0]}}
task:
  en: The other player goes out. How many points is your hand?
  nb: Motspilleren går ut. Hvor mange poeng sitter du igjen med?
solved:
  en: The eight is 50, the queen 10 and the ace 1. Ouch! Few points are best.
  nb: Åtteren er 50, damen 10 og esset 1. Au! Det er best å ha få poeng.
