game: eights
teaches: eights.eight
position: {fill: true, players: [{hand: 8H 3S JD 9C 5C}, {}], pile: 2H JH}
task:
  en: Two cards fit. Play the one you will miss least.
  nb: To kort passer. Legg det du kommer til å savne minst.
goal: {within: {moves: 1, goal: {played: {card: JD}}}}
mistakes: [{try: play 9C, refused: eights.match}]
solved:
  en: The eight always fits, so save it until nothing else does.
  nb: Åtteren passer alltid, så spar den til ingenting annet passer.
