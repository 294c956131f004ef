game: eights
teaches: eights.eight
rules: {draw_limit: 3, free_draw: false}
position:
  players: [{hand: 8C 4S 6H 10D}, {hand: 2H JD}]
  stock: "?x37 5C 9D KH"
  pile: "?x4 3S QS"
  turn: 2
opponent: [{when: wait, do: [2 draw, 2 draw, 2 draw, 2 pass]}]
steps:
  - task:
      en: Press “Wait”, and see how the other player gets on.
      nb: Trykk på «Vent», og se hvordan det går med motspilleren.
    goal: {turn: 1}
  - task:
      en: Play your eight, and name a suit that they can't have.
      nb: Legg åtteren, og vri til en farge motspilleren ikke har.
    goal: {within: {moves: 1, goal: {named: {suit: S}}}}
solved:
  en: They passed on a spade, so they have none. Remember that!
  nb: Motspilleren sa pass på en spar, og har altså ingen. Det er lurt å huske!
under:
  draw_limit:1:
    rules: {free_draw: false}
    opponent: [{when: wait, do: [2 draw, 2 pass]}]
