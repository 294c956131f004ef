kind: predict
game: vandtia
teaches: vandtia.chance
position:
  fill: true
  players: [{hand: 4D 8H JS, open: 9D QH QC}, {}]
  stock: 5C
  burned: "?x29"
  pile: 4S 6H 9C KD
reveal: [stock]
ask: choices
moves: [chance]
choices:
  - text: {en: I take only 5♣, nb: Jeg tar bare 5♣}
    if: {picked_up: {count: 1}}
  - text: {en: I take 5♣ and the pile, nb: Jeg tar 5♣ og bunken}
    if: {picked_up: {count: 5}}
  - text: {en: I get a new chance, nb: Jeg får en ny sjanse}
    if: {turn: 1}
task:
  en: You take a chance and turn up 5♣. What happens?
  nb: Du tar en sjanse og snur 5♣. Hva skjer?
solved:
  en: It all goes into your hand, and your turn is over.
  nb: Alt havner på hånden din, og turen går videre.
under:
  no_chance:
    reveal: []
    moves: [pickup]
    choices:
      - text: {en: I draw one card, nb: Jeg trekker ett kort}
        if: drew
      - text: {en: I take the pile, nb: Jeg tar bunken}
        if: picked_up
      - text: {en: I skip my turn, nb: Jeg står over}
        if: passed
    task:
      en: Nothing in your hand fits on K♦. What happens?
      nb: Ingen håndkort passer på K♦. Hva skjer?
    solved:
      en: The pile goes into your hand, and your turn is over.
      nb: Bunken havner på hånden din, og turen går videre.
