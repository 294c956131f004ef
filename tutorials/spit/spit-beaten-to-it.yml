game: spit
teaches: spit.one-rank
position:
  fill: true
  players:
    - layout: [2S, "? 8H", "?x2 10C", "?x3 5D", "?x4 3H"]
    - layout: [9S, 10D 6C, "?x2 2H", "?x3 4C", "?x4 AD"]
  centre: [7S, QD]
opponent:
  - {when: race, do: 2 play 6C 1}
steps:
  - task:
      en: "Play 8♥. But watch out: there are no turns!"
      nb: "Legg 8♥. Men pass på: Ingen venter på tur!"
    goal: {played: {seat: any}}
  - task:
      en: 6♣ got there first! Play the card that fits now.
      nb: 6♣ kom først! Legg kortet som passer nå.
    goal: played
mistakes:
  - {after: [play 8H 1], try: play 8H 1, refused: spit.one-rank}
solved:
  en: The first card down stays. Look at the new top card, and play on!
  nb: Kortet som kommer først, blir liggende. Se på det nye toppkortet, og spill videre!
# The takeaway still holds, so the rule's sentence is not to replace it.
under:
  same_rank: {}
