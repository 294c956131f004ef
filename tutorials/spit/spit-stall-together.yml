game: spit
teaches: spit.stall
position:
  players:
    - layout: [2H, "? 7C", "?x2 KD", "?x3 6S", "?x4 AC"]
      reserve: "?x9 8D"
    - layout: [QC, 6H 9D, "?x2 KS", "?x3 2D", "?x4 QH"]
      reserve: "?x9 QS"
  centre: [10H, 4S]
opponent:
  - {when: wait, do: 2 play 9D 1}
steps:
  - task:
      en: Nothing fits, so you are stuck. Press “I can't play”.
      nb: Ingen av kortene dine passer. Trykk på «Jeg står fast».
    goal: {stuck: 2}
  - task:
      en: Now you are both stuck. Tap your reserve, at the side.
      nb: Nå står begge fast. Trykk på reservebunken din ute på siden.
    goal: turned
  - task:
      en: Two new top cards! Play a card that fits.
      nb: To nye toppkort! Legg et kort som passer.
    goal: played
mistakes:
  - {try: flip, refused: spit.stall}
solved:
  en: When you are both stuck, you each turn a reserve card, and off you go again.
  nb: Når begge står fast, snur dere ett reservekort hver. Så er dere i gang igjen.
