game: speed
teaches: speed.stall
position:
  fill: true
  players: [{hand: 2C 3H 9S 10H JD}, {hand: 7H 8S 4C 4D 10S}]
  centre: [6D, KC]
opponent: [{when: wait, do: [2 play 7H 1, 2 play 8S 1]}]
steps:
  - task:
      en: None of your cards fit. What do you do?
      nb: Ingen av kortene dine passer. Hva gjør du?
    goal: waited
  - task:
      en: The other player played on. Does a card fit now? Play it!
      nb: Motspilleren spilte videre. Passer et kort nå? Legg det!
    goal: played
mistakes: [{try: flip, refused: speed.stall}]
solved:
  en: "When you can't play or draw, you are stuck. Wait and watch: the piles may change."
  nb: Kan du verken legge eller trekke, står du fast. Vent og følg med, for det kan komme nye kort.
