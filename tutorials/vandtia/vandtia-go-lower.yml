game: vandtia
teaches: vandtia.lower
position: {fill: true, players: [{hand: 4C KS AS, open: 8C 9D QD}, {}], pile: 5S 7H}
task:
  en: Up or down? Play a hand card that fits on 7♥.
  nb: Opp eller ned? Legg et håndkort som passer på 7♥.
goal: {within: {moves: 1, goal: {played: {from: hand-1}}}}
mistakes: [{try: play 4C, refused: vandtia.equal-or-higher}]
solved:
  en: Usually you go up from a seven. Turn on the house rule, and try again!
  nb: Vanligvis går det oppover fra en sjuer. Slå på husregelen, og prøv igjen!
under:
  lower:3:
    position: {fill: true, players: [{hand: 3C 4D AS, open: 8C 9D QD}, {}], pile: 2S 3H}
    task: &task
      en: Up or down? Play a hand card that fits on X♥.
      nb: Opp eller ned? Legg et håndkort som passer på X♥.
    mistakes: &mistakes [{try: play AS, refused: vandtia.lower}]
    solved: &solved
      en: After X♥ you play the same or lower. The ace is too high!
      nb: Etter X♥ må du legge likt eller lavere. Esset er for høyt!
  lower:
    position: {fill: true, players: [{hand: 4C KS AS, open: 8C 9D QD}, {}], pile: 2S XH}
    task: *task
    mistakes: *mistakes
    solved: *solved
  sevens_reset:
    position: {fill: true, players: [{hand: 4C KS AS, open: 8C 9D QD}, {}], pile: 5S 9H}
    task:
      en: Up or down? Play a hand card that fits on 9♥.
      nb: Opp eller ned? Legg et håndkort som passer på 9♥.
    mistakes: [{try: play 4C, refused: vandtia.equal-or-higher}]
    solved:
      en: Usually you go up from a nine. Turn on the house rule, and try again!
      nb: Vanligvis går det oppover fra en nier. Slå på husregelen, og prøv igjen!
