kind: predict
game: vandtia
teaches: vandtia.win
rules: {play_to_last: true}
position:
  players:
    - {hand: 4D 9S, hidden: "?x2"}
    - {}
    - {open: 8H KC, hidden: "?x3"}
    - {hand: "?x5", hidden: "?"}
  pile: 3C 6H
  burned: "?x35"
  out: [2]
ask: turn
moves: [play 9S]
task:
  en: Player 2 has won, and the rest go on. You play 9♠. Who is next?
  nb: Spiller 2 er ute. Du legger 9♠. Hvem sin tur er det nå?
solved:
  en: Skip those who are out. The last one with cards loses.
  nb: Hopp over dem som er ute. Den siste som har kort, taper.
