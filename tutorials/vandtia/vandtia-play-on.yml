kind: predict
game: vandtia
teaches: vandtia.win
position:
  players:
    - {hand: 4D JS, hidden: "?x2"}
    - {open: 9S}
    - {open: 8H KC, hidden: "?x3"}
    - {hand: "?x5", hidden: "?"}
  pile: 4C 6H
  burned: "?x34"
  turn: 2
ask: choices
moves: [2 play 9S]
choices:
  - text: {en: The game is over, nb: Spillet er slutt}
    if: {outcome: {winner: 2}}
  - text: {en: Player 3 is next, nb: Spiller 3 fortsetter}
    if: {turn: 3}
  - text: {en: Player 2 takes the pile, nb: Spiller 2 tar bunken}
    if: {picked_up: {seat: 2}}
task:
  en: Player 2 plays their very last card, 9♠. What happens?
  nb: Spiller 2 legger sitt aller siste kort, 9♠. Hva skjer?
solved:
  en: Usually the game ends with the winner. Turn on the house rule, and try again!
  nb: Vanligvis er spillet slutt når noen vinner. Slå på husregelen, og prøv igjen!
under:
  play_to_last:
    solved:
      en: The rest play on, and skip those who are out. The last one with cards loses.
      nb: Resten spiller videre, og hopper over dem som er ute. Den siste som har kort, taper.
