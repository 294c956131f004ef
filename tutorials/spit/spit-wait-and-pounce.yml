game: spit
teaches: spit.stall
position:
  fill: true
  players:
    - layout: [2C, 3H 8H, "? 3D 10S", "?x2 4S 9D", "?x3 3C JH"]
    - layout: [2H, 10D 6D, "? 2S 7S", "?x3 9C", "?x4 JC"]
  centre: [5C, KD]
opponent:
  - {when: wait, do: [2 play 6D 1, 2 play 7S 1]}
steps:
  - task:
      en: None of your cards fit. What do you do?
      nb: Ingen av kortene dine passer. Hva gjør du?
    goal: waited
  - task:
      en: Now a card of yours fits! Play four, one after another.
      nb: Nå passer et av kortene dine! Legg fire kort etter hverandre.
    goal: {played: {times: 4}}
mistakes:
  - {try: flip, refused: spit.stall}
solved:
  en: "If you can't play or move a card, you are stuck. Wait and watch: the piles may change."
  nb: Kan du verken legge eller flytte, står du fast. Vent og følg med, for det kan komme nye kort.
