game: vandtia
teaches: vandtia.swap
position:
  fill: true
  players: [{hand: 5C 6D KS, open: 3H QD AC}, {hand: 4S 8D 9C, open: JS JD KH}]
  turn: swap
  ready: [2]
steps:
  - task:
      en: "Swap: tap K♠ in your hand, then 3♥ on the table."
      nb: "Bytt kort: Trykk på K♠ på hånden, og så på 3♥ på bordet."
    goal: {all: [{has: {zone: open-1, card: KS}}, {has: {zone: hand-1, card: 3H}}]}
  - task:
      en: Happy with your cards? Press “Ready”.
      nb: Fornøyd med kortene? Trykk på «Klar».
    goal: readied
mistakes:
  - {try: swap 5C KH, refused: vandtia.swap}
  - {try: play 5C, refused: vandtia.start}
solved:
  en: Swap as much as you like. When everyone is ready, play begins and swapping is over.
  nb: Bytt så mye du vil. Når alle er klare, begynner spillet, og da er det for sent.
