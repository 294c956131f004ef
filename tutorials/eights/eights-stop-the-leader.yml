kind: example
game: eights
teaches: eights.eight
rules: {draw_limit: 3}
position:
  players: [{hand: 8C 4S 4D KH}, {hand: 8D 7H}, {hand: 10H 9S KC 7D 2C}]
  stock: "?x32 4C 6D JC 3D"
  pile: "?x4 5S"
  turn: 2
reveal: [hand-2]
task:
  en: Player 2 has only two cards left. Can you still win?
  nb: Spiller 2 har bare to kort igjen. Kan du fortsatt vinne?
solved:
  en: You guessed the last card, and used your eight just in time.
  nb: Du gjettet det siste kortet, og brukte åtteren akkurat i tide.
steps:
  - do: 2 play 8D H
    say:
      en: Why hearts? You could guess it without peeking.
      nb: Hvorfor hjerter? Det kunne du gjettet uten å kikke.
  - do: 3 play 10H
  - do: 1 play 8C S
    say:
      en: K♥ fits too, but then player 2 would win.
      nb: K♥ passer også, men da hadde spiller 2 vunnet.
  - do: [2 draw, 2 draw, 2 draw, 2 pass]
    say:
      en: From one card to four!
      nb: Fra ett kort til fire!
  - do: 3 play 9S
  - do: 1 play 4S
  - do: [2 draw, 2 play 4C]
    say:
      en: The same rank changes the suit too.
      nb: Samme valør skifter også farge.
  - do: 3 play KC
  - do: 1 play KH
    say:
      en: Hearts are safe now, and you have one card left.
      nb: Nå er hjerter trygt, og du har ett kort igjen.
  - do: 2 play 7H
  - do: 3 play 7D
    say:
      en: Diamonds! Just what you need.
      nb: Ruter! Akkurat det du trenger.
  - do: 1 play 4D
