game: spit
teaches: spit.start
position:
  fill: true
  players:
    - layout: [4H, "? 9C", "?x2 QD", "?x3 6S", "?x4 2C"]
      reserve: "?x10 8D"
    - reserve: "?x10 KS"
  started: false
steps:
  - task:
      en: The middle is empty, and you are both ready. Start the game!
      nb: Det er tomt i midten, og begge er klare. Sett i gang spillet!
    goal: turned
  - task:
      en: Go! Play a card that fits.
      nb: Kjør! Legg et kort som passer.
    goal: played
mistakes:
  - {try: play 4H 1, refused: spit.start}
  - {after: [flip], try: play 6S 1, refused: spit.one-rank}
solved:
  en: One card from each reserve, and the race is on!
  nb: Ett kort fra hver reservebunke, så er kappløpet i gang!
