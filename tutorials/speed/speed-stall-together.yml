game: speed
teaches: speed.stall
position:
  fill: true
  players: [{hand: 2S 3H 4D 10C 4S}, {hand: 8D 2H 3C 4H 5S, draw: "?x14 3D"}]
  centre: [7C, QH]
  reserves: ["?x4 JD", "?x4 7H"]
opponent: [{when: wait, do: [2 play 8D 1, 2 draw]}]
steps:
  - task:
      en: Nothing fits, so you are stuck. Press “I can't play”.
      nb: Ingen av kortene dine passer. Trykk på «Jeg står fast».
    goal: waited
  - task:
      en: Now you are both stuck. Tap a reserve, at the side.
      nb: Nå står begge fast. Trykk på en reservebunke ute på siden.
    goal: {turned: {by: speed.stall}}
  - task:
      en: New top cards! Play one that fits.
      nb: Nye toppkort! Legg et kort som passer.
    goal: played
mistakes: [{try: flip, refused: speed.stall}]
solved:
  en: Stuck alone? Wait. Both stuck? Turn a card from each reserve.
  nb: Står du fast alene, venter du. Står begge fast, snur dere ett kort fra hver reservebunke.
