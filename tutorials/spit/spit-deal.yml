kind: deal
game: spit
teaches: spit.setup
task:
  en: Lay out 15 cards as a staircase, lowest pile on the left.
  nb: Legg opp 15 kort som en trapp, med laveste bunke til venstre.
solved:
  en: With real cards, shuffle and take 26 each. The 11 left over are your face-down reserve.
  nb: Med ekte kort stokker dere og tar 26 hver. De 11 du har til overs, er reservebunken din.
