game: vandtia
teaches: vandtia.equal-or-higher
position:
  fill: true
  players: [{hand: 3C 4D 8H, open: JS KD AC}, {hand: 9D 5S 6H}]
  stock: "?x29 3D 9S"
  pile: 3S 5H 6C
opponent: [{when: move, do: 2 play 9D}]
steps:
  - task:
      en: Play a card from your hand that is higher than 6♣.
      nb: Legg et kort fra hånden som er høyere enn 6♣.
    goal: {within: {moves: 1, goal: {played: {from: hand-1}}}}
  - task:
      en: Your turn again. Which hand card goes on 9♦?
      nb: Din tur igjen. Hvilket håndkort passer på 9♦?
    goal: {within: {moves: 1, goal: {played: {from: hand-1}}}}
mistakes:
  - {try: play 4D, refused: vandtia.equal-or-higher}
  - {try: play KD, refused: vandtia.open-cards}
  - {after: play 8H, try: play 3C, refused: vandtia.equal-or-higher}
solved:
  en: The same number fits too. After playing, draw until you hold three.
  nb: Samme tall passer også. Etterpå trekker du til du har tre kort.
under:
  see_through:3:
    position:
      fill: true
      players: [{hand: 4D 5C 8H, open: JS KD AC}, {hand: 9D 5S 6H}]
      stock: "?x29 4H 9S"
      pile: 4S 5H 6C
    mistakes:
      - {try: play 4D, refused: vandtia.equal-or-higher}
      - {after: play 8H, try: play 5C, refused: vandtia.equal-or-higher}
