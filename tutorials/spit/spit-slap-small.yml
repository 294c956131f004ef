game: spit
teaches: spit.slap
position:
  players:
    - layout: ["", 9H, "", 10S, ""]
      reserve: "?x7"
    - layout: [KD, 5C, AH, "? 6S", "? QC"]
      reserve: "?x7"
  centre: ["?x19 8C", "?x8 3D"]
steps:
  - task:
      en: Play the last two cards in your row.
      nb: Legg de to siste kortene i raden din.
    goal: round_ended
  - task:
      en: The round is over. Slap (tap) the centre pile with fewer cards!
      nb: Runden er slutt. Slå (trykk) på midtbunken med færrest kort!
    goal: {all: [{claimed: {from: centre-2}}, {never: {claimed: {from: centre-1}}}]}
mistakes:
  - {try: play 10S 1, refused: spit.one-rank}
  - {after: [play 9H 1, play 10S 1], try: flip, refused: spit.slap}
solved:
  en: You keep the pile that you slap. You start the new round with just 16 cards!
  nb: Bunken du slår på, blir din. Du starter neste runde med bare 16 kort!
