kind: deal
game: speed
teaches: speed.setup
deal: [reserve-1, centre-1, centre-2, reserve-2]
task:
  en: "Deal the last 12: two single cards, and two equal side piles."
  nb: "Legg ut de siste 12: to enkeltkort og to like store sidebunker."
solved:
  en: Five, one, one, five. The side piles are the reserves, for when nobody can play.
  nb: Fem, ett, ett, fem. Sidebunkene er reservebunker. Dem bruker dere når ingen kan legge.
