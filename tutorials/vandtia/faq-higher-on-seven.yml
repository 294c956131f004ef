game: vandtia
teaches: vandtia.lower
position: {fill: true, players: [{hand: 4C 5D AS, open: 8C 9D QD}, {}], pile: 6S 7H}
task:
  en: Put your A♠ on 7♥.
  nb: Legg A♠ på 7♥.
goal: {within: {moves: 1, goal: {played: {card: AS}}}}
solved:
  en: A higher card fits on a seven, unless you have agreed to play lower there.
  nb: Et høyere kort passer på en sjuer, hvis dere ikke har avtalt å legge lavere der.
under:
  lower:7:
    task:
      en: Try A♠ on 7♥. If it bounces back, play a card that fits.
      nb: Prøv A♠ på 7♥. Går det ikke, legger du et kort som passer.
    goal: {played: {from: hand-1}}
    mistakes: [{try: play AS, refused: vandtia.lower}]
    solved:
      en: With your rules, you play the same or lower after a seven.
      nb: Med reglene deres må du legge likt eller lavere etter en sjuer.
