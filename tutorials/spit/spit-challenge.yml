game: spit
teaches: spit.slap
position:
  players:
    - layout: [QC, 9H 2H, 6S 9S KD, 7D 4D, 8C AS]
      reserve: "?x5 7C"
    - layout: [8D, 9D, 10S, "? JH", "? 10H"]
      reserve: "?x5 8H"
  centre: ["?x16 KS", "?x5 3C"]
steps:
  - task:
      en: Play the five cards on top of your piles, in just five moves.
      nb: Legg de fem kortene som ligger øverst, på bare fem trekk.
    goal:
      within:
        moves: 5
        goal:
          all:
            - {played: {card: QC}}
            - {played: {card: KD}}
            - {played: {card: AS}}
            - {played: {card: 2H}}
            - {played: {card: 4D}}
  - task:
      en: Nothing fits. Get the game going again, by the rules!
      nb: Ingen kort passer. Få spillet i gang igjen, uten å jukse!
    goal: turned
  - task:
      en: Empty your row without getting stuck.
      nb: Tøm raden din uten å bli stående fast.
    goal: {within: {moves: 5, goal: round_ended}}
  - task:
      en: Your row is empty. Quick, what now?
      nb: Raden din er tom. Fort, hva gjør du nå?
    goal: {all: [{claimed: {from: centre-2}}, {never: {claimed: {from: centre-1}}}]}
mistakes:
  - {try: play 2H 1, refused: spit.one-rank}
  - {after: [play 4D 2, play QC 1, play KD 1, play AS 1, play 2H 1], try: flip, refused: spit.stall}
solved:
  en: Two clever runs, an empty place and a sharp slap. You can play Spit!
  nb: Du fant to rekker, brukte en tom plass og slo på riktig bunke. Nå kan du Spit!
