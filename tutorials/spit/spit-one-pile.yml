game: spit
teaches: spit.few-cards
position:
  fill: true
  players:
    - layout: [3C, 7D 10H, 5S JC, 2H QS, 4D 8H]
      reserve: ""
    - reserve: "?x27 9D"
  started: false
steps:
  - task:
      en: You have just nine cards, and no reserve. Start the round!
      nb: Du har bare ni kort og ingen reservebunke. Sett i gang runden!
    goal: turned
  - task:
      en: Play three cards, one after another. Choose well!
      nb: Legg tre kort etter hverandre. Tenk deg om først!
    goal: {within: {moves: 3, goal: {played: {times: 3}}}}
mistakes:
  - {after: [flip], try: play 10H 1, refused: spit.few-cards}
solved:
  en: You had no reserve to turn from, so this round has only one centre pile.
  nb: Du hadde ingen reservebunke å snu fra, så denne runden har bare én midtbunke.
