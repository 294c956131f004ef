game: spit
teaches: spit.few-cards
position:
  fill: true
  players:
    - layout: [3C, 7D 10H, 5S JC, 2H QS, 4D 6H]
      reserve: ""
    - reserve: "?x27 9D"
  started: false
steps:
  - task:
      en: Nine cards and no reserve! Tap the other reserve to start.
      nb: Ni kort og ingen reserve! Trykk på motspillerens for å starte.
    goal: turned
  - task:
      en: There is only one centre pile. Play three cards on it.
      nb: Nå er det bare én midtbunke. Legg tre kort på den.
    goal: {played: {times: 3}}
mistakes:
  - {after: [flip], try: play 10H 1, refused: spit.few-cards}
solved:
  en: No reserve, no centre pile of your own. You share the one pile all round.
  nb: Uten reservebunke får du ingen egen midtbunke. Dere deler på den ene hele runden.
