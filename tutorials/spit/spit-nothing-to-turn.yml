game: spit
teaches: spit.slap
position:
  players:
    - layout: [2H, 8S, "", 4C, 5D]
      reserve: ""
    - layout: [3S, "", 10H, "", AD]
      reserve: ""
  centre: ["?x16 7D", "?x27 QC"]
steps:
  - task:
      en: Both reserves are used up. Play the card that fits.
      nb: Begge reservebunkene er brukt opp. Legg kortet som passer.
    goal: round_ended
  - task:
      en: Both stuck, and nothing to turn! Slap the smaller pile.
      nb: Begge står fast, og ingen kan snu! Slå på den minste bunken.
    goal: {all: [{claimed: {from: centre-1}}, {never: {claimed: {from: centre-2}}}]}
mistakes:
  - {after: [play 8S 1], try: flip, refused: spit.slap}
solved:
  en: A round can end with cards in both rows. Yours are shuffled in with the pile you took.
  nb: En runde kan ende med kort i begge radene. Dine stokkes sammen med bunken du tok.
