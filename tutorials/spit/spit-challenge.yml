game: spit
teaches: spit.slap
position:
  players:
    - layout: [KC KD, 8H 9C, QC, AS, 2C]
      reserve: "?x6 7S"
    - layout: [8D, 9D, 10S, "? JH", "? 10H"]
      reserve: "?x6 QH"
  centre: ["?x12 4D", "?x10 6S"]
steps:
  - task:
      en: Get the game going again.
      nb: Få spillet i gang igjen.
    goal: turned
  - task:
      en: Play all seven cards in your row. Plan before you play!
      nb: Legg alle de sju kortene i rekken din. Tenk deg om først!
    goal: {played: {times: 7}}
  - task:
      en: Slap! But which pile is smaller now?
      nb: Slå! Men hvilken bunke er minst nå?
    goal: {all: [{claimed: {from: centre-1}}, {never: {claimed: {from: centre-2}}}]}
mistakes:
  - {after: [flip], try: play 9C 1, refused: spit.one-rank}
  - {after: [flip, play KD 2, play QC 2], try: shift AS 3, refused: spit.spaces}
solved:
  en: A stall, a run past the ace, an empty place and a sharp slap. You can play Spit!
  nb: Du snudde, rundet esset, brukte en tom plass og slo riktig. Nå kan du Spit!
