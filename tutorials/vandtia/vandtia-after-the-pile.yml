kind: predict
game: vandtia
teaches: vandtia.turns
position:
  players:
    - {hand: 5D 6S, open: 9H JS QD, hidden: "?x3"}
    - {hand: "?x2", open: 8C KH AS, hidden: "?x3"}
    - {hand: "?x4", open: 9S JD QC, hidden: "?x3"}
    - {hand: "?", open: 8H JH AD, hidden: "?x3"}
  pile: 4H 5C 9D KS
  burned: "?x15"
ask: turn
moves: [pickup]
task:
  en: You have to take the pile. Who starts the new one?
  nb: Du må ta bunken. Hvem starter den nye?
solved:
  en: Taking the pile ends your turn. The player on your left is next.
  nb: Når du tar bunken, går turen til den som sitter til venstre for deg.
