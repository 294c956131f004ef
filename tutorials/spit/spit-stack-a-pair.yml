game: spit
teaches: spit.stack
position:
  fill: true
  players:
    - layout: [6S, QD 6H, "?x2 2C", "?x3 8H", "?x4 4D"]
    - {}
  centre: [9D, KC]
task:
  en: Try to move 6♥ onto 6♠. If you may not, play a card that fits.
  nb: Prøv å flytte 6♥ oppå 6♠. Går det ikke, legg et kort som passer.
goal: played
mistakes: [{try: shift 6H 1, refused: spit.spaces}]
solved:
  en: Usually a card moves only to an empty place. Turn on the house rule, and try again!
  nb: Vanligvis kan du bare flytte til en tom plass. Slå på husregelen, og prøv igjen!
under:
  stack_ranks:
    steps:
      - task:
          en: Move 6♥ onto 6♠, in your own row.
          nb: Flytt 6♥ oppå 6♠ i din egen rad.
        goal: {shifted: {card: 6H, by: spit.stack}}
      - task:
          en: Look what was hiding there! Play it.
          nb: Se hva som gjemte seg der! Legg det i midten.
        goal: {played: {card: QD}}
    mistakes: [{try: shift 6H 3, refused: spit.spaces}]
    solved:
      en: Stack two of the same rank, and you get a new card to choose from.
      nb: Stabler du to kort med samme valør, får du et nytt kort å velge mellom.
