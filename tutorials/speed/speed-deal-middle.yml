kind: deal
game: speed
teaches: speed.setup
deal: [reserve-1, centre-1, centre-2, reserve-2]
task:
  en: "Deal the middle row: 5, 1, 1 and 5 cards."
  nb: "Legg ut raden i midten: 5, 1, 1 og 5 kort."
solved:
  en: Five, one, one, five. All 52 cards are on the table!
  nb: Fem, ett, ett, fem. Nå ligger alle de 52 kortene på bordet!
