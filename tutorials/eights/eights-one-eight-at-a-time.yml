game: eights
teaches: eights.several
position: {fill: true, players: [{hand: 8S 8D 4H 4C QS QD}, {}], pile: 3C 10C}
task:
  en: You have three pairs. Play as much as you may, but no eights.
  nb: Du har tre par. Legg så mye du får lov til, men spar åtterne.
goal: {within: {moves: 1, goal: {played: {rank: 4}}}}
mistakes: [{try: play 4H, refused: eights.match}]
solved:
  en: Without the house rule, even a pair goes one card at a time.
  nb: Uten husregelen må også et par legges ett kort om gangen.
under:
  several:
    task:
      en: You have three pairs. Play the only one that may go together.
      nb: Du har tre par. Legg det eneste som er lov å legge nå.
    goal: {within: {moves: 1, goal: {played: {count: 2}}}}
    mistakes:
      - {try: play QS QD, refused: eights.match}
      - {try: play 8S 8D H, refused: eights.several}
    solved:
      en: The fours can go, with the club first. Eights go one at a time.
      nb: Firerne kan legges, med kløver først. Åttere legges én om gangen.
