game: spit
teaches: spit.last-reserve
position:
  players:
    - layout: [8C, 2D, "", 9H, 7S]
      reserve: "?x4 6D KC"
    - layout: [3C, "", 8D, 2S, ""]
      reserve: ""
  centre: ["?x17 5H", "?x20 JS"]
steps:
  - task:
      en: Both stuck! Move a card from your reserve to a centre pile.
      nb: Begge står fast! Flytt et reservekort til en av midtbunkene.
    goal: turned
  - task:
      en: Still stuck. Turn one more, onto the same pile.
      nb: Dere står fortsatt fast. Snu ett til, på samme bunke.
    goal: turned
  - task:
      en: That is better! Play three cards in a row.
      nb: Det hjalp! Legg tre kort på rad.
    goal: {played: {times: 3}}
mistakes:
  - {after: [flip 1], try: flip 2, refused: spit.last-reserve}
  - {after: [flip 2], try: flip 1, refused: spit.last-reserve}
solved:
  en: With the only reserve you turn alone. Choose a pile, and keep to it.
  nb: Har bare du reservebunke, snur du alene. Velg en bunke, og hold deg til den.
