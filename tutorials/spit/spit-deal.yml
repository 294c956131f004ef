kind: deal
game: spit
teaches: spit.setup
task:
  en: Lay out 15 cards as a staircase, lowest pile on the left.
  nb: Legg opp 15 kort som en trapp, med laveste bunke til venstre.
solved:
  en: One, two, three, four, five! Your other 11 cards stay face down. They are your reserve.
  nb: Ett, to, tre, fire, fem! De 11 kortene du har igjen, er reservebunken din.
