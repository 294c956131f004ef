kind: predict
game: vandtia
teaches: vandtia.refill
position: {fill: true, players: [{hand: 4D 9S 9H KC, open: JD QS AH}, {}], pile: 3C 6H}
ask: choices
moves: [play 9S 9H]
choices:
  - text: {en: None, nb: Ingen}
    if: {never: drew}
  - text: {en: One card, nb: Ett kort}
    if: {drew: {count: 1}}
  - text: {en: Two cards, nb: To kort}
    if: {drew: {count: 2}}
task:
  en: You play both nines. How many cards do you draw?
  nb: Du legger begge nierne. Hvor mange kort trekker du?
solved:
  en: You had two cards left, and one more makes three.
  nb: Du hadde to kort igjen, og med ett til blir det tre.
