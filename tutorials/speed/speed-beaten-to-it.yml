game: speed
teaches: speed.no-turns
position:
  fill: true
  players: [{hand: 4S 6C 9H JC JD}, {hand: 7D 3H 5S 10H QC}]
  centre: [8S, 2D]
opponent: [{when: race, do: 2 play 7D 1}]
steps:
  - task:
      en: Try to get 9♥ onto 8♠. The other player is quick!
      nb: Prøv å legge 9♥ på 8♠. Motspilleren er rask!
    goal: {played: {seat: 2}}
  - task:
      en: 7♦ got there first! Play a card that fits now.
      nb: 7♦ kom først! Legg et kort som passer nå.
    goal: played
mistakes: [{after: play 9H 1, try: play 9H 1, refused: speed.one-rank}]
solved:
  en: The card that lands first stays. It may even give you a new chance!
  nb: Kortet som kommer først, blir liggende. Det kan til og med gi deg en ny sjanse!
