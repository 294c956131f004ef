game: spit
teaches: spit.slap
position:
  players:
    - layout: [9S, 2D, KH, 8C, AD]
      reserve: "?x8"
    - layout: ["", 5S, "", "", 6D]
      reserve: "?x8"
  centre: ["?x8 JC", "?x19 4H"]
opponent:
  - {when: wait, do: [2 play 5S 2, 2 play 6D 2]}
  - {when: race, do: 2 claim 1}
steps:
  - task:
      en: You are stuck. Press “I can't play”, and get ready to slap!
      nb: Trykk på «Jeg står fast», og gjør deg klar til å slå!
    goal: round_ended
  - task:
      en: Their row is empty, but you may slap too. Go for the small pile!
      nb: Runden er slutt, og du kan også slå. Prøv å ta den lille bunken!
    goal:
      all:
        - {claimed: {seat: any, times: 2}}
        # Slapping the big pile misses the point. Being left with it does not.
        - {never: {in_order: [{claimed: {from: centre-2}}, {claimed: {seat: 2}}]}}
  - task:
      en: They slapped first. Never mind! Tap your reserve to start again.
      nb: Motspilleren slo først. Ny sjanse! Trykk på reservebunken din.
    goal: turned
mistakes:
  - {after: [wait], try: play 9S 2, refused: spit.slap}
solved:
  en: The first hand gets the pile. A lost slap is not a lost game!
  nb: Den som slår først, får bunken. Men spillet er ikke tapt for det!
