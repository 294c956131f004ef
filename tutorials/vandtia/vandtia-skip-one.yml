game: vandtia
teaches: vandtia.skip
position: {fill: true, players: [{hand: 8H AS AD, open: 6S 9C QS}, {}, {}], pile: 2S}
task:
  en: Play 8♥, and see whose turn it is.
  nb: Legg 8♥, og se hvem sin tur det blir.
goal: {within: {moves: 1, goal: {played: {card: 8H}}}}
solved:
  en: Usually nobody misses a turn. Turn on the house rule, and try again!
  nb: Vanligvis må ingen stå over. Slå på husregelen, og prøv igjen!
under:
  skip:joker:
    position: {fill: true, players: [{hand: JOKER AS AD, open: 6S 9C QS}, {}, {}], pile: 2S}
    task: &task
      en: Make player 2 miss a turn!
      nb: Få spiller 2 til å stå over!
    goal: &goal {within: {moves: 1, goal: {skipped: {seat: 2}}}}
    solved:
      en: The joker skips player 2, so player 3 is next.
      nb: Jokeren hopper over spiller 2, så turen går til spiller 3.
  skip:
    position: {fill: true, players: [{hand: XH AS AD, open: 6S 9C QS}, {}, {}], pile: 2S}
    task: *task
    goal: *goal
    solved:
      en: X♥ skips player 2, so player 3 is next.
      nb: X♥ hopper over spiller 2, så turen går til spiller 3.
