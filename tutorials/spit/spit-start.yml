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
      en: Ready? Tap your reserve to start the round.
      nb: Klar? Trykk på reservebunken din for å starte runden.
    goal: turned
  - task:
      en: Go! Put your 9♣ on 8♦, or your Q♦ on K♠.
      nb: Kjør! Legg 9♣ på 8♦, eller Q♦ på K♠.
    goal: played
mistakes:
  - {try: play 4H 1, refused: spit.start}
  - {after: [flip], try: play 6S 1, refused: spit.one-rank}
solved:
  en: One card from each reserve, and the race is on!
  nb: Ett kort fra hver reservebunke, så er kappløpet i gang!
