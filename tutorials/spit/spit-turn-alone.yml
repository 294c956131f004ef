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
      nb: Begge står fast! Flytt et kort fra reservebunken inn i midten.
    goal: turned
  - task:
      en: Still stuck. Move one more, onto the same pile.
      nb: Dere står fortsatt fast. Flytt ett til, til samme bunke.
    goal: turned
  - task:
      en: That is better! Play three cards, one after another.
      nb: Det hjalp! Legg tre kort etter hverandre.
    goal: {played: {times: 3}}
mistakes:
  - {after: [flip 1], try: flip 2, refused: spit.last-reserve}
  - {after: [flip 2], try: flip 1, refused: spit.last-reserve}
solved:
  en: When only you have a reserve, you turn alone. Choose a pile, and keep to it.
  nb: Når bare du har reservebunke, snur du alene. Velg en bunke, og hold deg til den.
