game: spit
teaches: spit.spaces
position:
  fill: true
  players:
    - layout: ["", 7C 3H, "? 9H 5S", "?x2 QD 10C", "?x3 AC 4D"]
    - {}
  centre: ["? 8D", KS]
steps:
  - task:
      en: Nothing fits. Move one of your cards to the empty place.
      nb: Ingen kort passer. Flytt et toppkort til den tomme plassen.
    goal: shifted
  - task:
      en: Look what was hiding there! Play it.
      nb: Se hva som gjemte seg der! Legg det i midten.
    goal: played
mistakes:
  - {try: shift 4D 3, refused: spit.spaces}
  - {try: flip, refused: spit.stall}
solved:
  en: An empty place gives you one more card to choose from.
  nb: En tom plass gir deg ett kort til å velge mellom.
