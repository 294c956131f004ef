kind: deal
game: spit
teaches: spit.setup
task:
  en: "Deal five piles: 1, 2, 3, 4 and 5 cards, from the left."
  nb: "Legg opp fem bunker fra venstre: 1, 2, 3, 4 og 5 kort."
solved:
  en: A staircase of 15 cards! The 11 that are left are your reserve.
  nb: En trapp med 15 kort! De 11 som er igjen, er reservebunken din.
