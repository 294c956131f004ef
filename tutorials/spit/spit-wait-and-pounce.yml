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
      en: Nothing fits. Press “I can't play”.
      nb: Ingen kort passer. Trykk på «Jeg står fast».
    goal: waited
  - task:
      en: Their seven lets you in! Play four cards in a row.
      nb: Sjueren slipper deg til! Legg fire kort på rad.
    goal: {played: {times: 4}}
mistakes:
  - {try: flip, refused: spit.stall}
solved:
  en: Stuck alone? Wait and watch. The other player may lay just the card you need.
  nb: Står du fast alene? Vent og følg med. Kanskje kommer akkurat kortet du trenger.
