game: vandtia
teaches: vandtia.equal-or-higher
position:
  fill: true
  players: [{hand: 4C 6D JH, open: 9S KD AC}, {hand: QD 5S 9H}]
  stock: "?x29 3D QS"
  pile: 3S 5H 8C
opponent: [{when: move, do: 2 play QD}]
steps:
  - task:
      en: Your hand is the bottom row. Play a card that beats 8♣.
      nb: Hånden din er nederst. Legg et kort som slår 8♣.
    goal: {within: {moves: 1, goal: {played: {from: hand-1}}}}
  - task:
      en: Your turn again. Which card in your hand goes on Q♦?
      nb: Din tur igjen. Hvilket håndkort passer på Q♦?
    goal: {within: {moves: 1, goal: {played: {from: hand-1}}}}
mistakes:
  - {try: play 6D, refused: vandtia.equal-or-higher}
  - {try: play KD, refused: vandtia.open-cards}
  - {after: play JH, try: play 4C, refused: vandtia.equal-or-higher}
solved:
  en: The same rank is high enough. After you play, you draw up to three cards.
  nb: Samme valør er høyt nok. Når du har lagt, trekker du til du har tre kort.
