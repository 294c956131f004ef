game: spit
teaches: spit.one-rank
position:
  fill: true
  players:
    - layout: [QC, 4D 8H, "? JD 6S", "?x3 4H", "?x4 10D"]
    - layout: [4S, KC 9C, "? 5H 10S", "?x2 4C JH", "?x4 QS"]
  centre: [7D, 2C]
opponent:
  - {when: move, do: [2 play 9C 1, 2 play 10S 1, 2 play JH 1]}
task:
  en: Two cards fit. Play the one that keeps the other player stuck.
  nb: To kort passer. Legg det som ikke hjelper motspilleren.
goal: {all: [{played: {card: 6S}}, {never: {played: {card: 8H}}}]}
mistakes:
  - {try: play 4H 2, refused: spit.one-rank}
solved:
  en: Well spotted! Your eight would have let in their nine, ten and jack.
  nb: Godt sett! På åtteren din kunne motspilleren lagt nier, tier og knekt.
# The takeaway still holds, so the rule's sentence is not to replace it.
under:
  same_rank: {}
