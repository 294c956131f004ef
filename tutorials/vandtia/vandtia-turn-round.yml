game: vandtia
teaches: vandtia.reverse
position: {fill: true, players: [{hand: JH AS AD, open: 6S 9C QS}, {}, {}], pile: 2S}
task:
  en: Play J♥, and see which way the turn goes.
  nb: Legg J♥, og se hvilken vei turen går.
goal: {within: {moves: 1, goal: {played: {card: JH}}}}
solved:
  en: Usually play goes clockwise all game. Turn on the house rule, and try again!
  nb: Vanligvis går turen med klokka hele spillet. Slå på husregelen, og prøv igjen!
under:
  reverse:joker:
    position: {fill: true, players: [{hand: JOKER AS AD, open: 6S 9C QS}, {}, {}], pile: 2S}
    task: &task
      en: Send the turn the other way, to player 3!
      nb: Send turen motsatt vei, til spiller 3!
    goal: &goal {within: {moves: 1, goal: reversed}}
    solved:
      en: The joker turns the direction. Play goes this way until someone turns it again.
      nb: Jokeren snur retningen. Nå går turen denne veien til noen snur den igjen.
  reverse:
    position: {fill: true, players: [{hand: XH AS AD, open: 6S 9C QS}, {}, {}], pile: 2S}
    task: *task
    goal: *goal
    solved:
      en: X♥ turns the direction. Play goes this way until someone turns it again.
      nb: X♥ snur retningen. Nå går turen denne veien til noen snur den igjen.
