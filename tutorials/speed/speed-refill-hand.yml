game: speed
teaches: speed.refill
position:
  fill: true
  players: [{hand: 6S 7D 10C JH KS}, {}]
  centre: [9D, 3S]
steps:
  - task:
      en: Your hand is full. Make room by playing two cards.
      nb: Hånden din er full. Legg to kort, så får du plass.
    goal: {played: {times: 2}}
  - task:
      en: Tap your draw pile, beside your hand, until you hold five again.
      nb: Trykk på trekkbunken din til du har fem kort på hånden igjen.
    goal: {count: {zone: hand-1, is: 5}}
mistakes: [{try: draw, refused: speed.refill}]
solved:
  en: Back to five! A full hand gives you more cards to choose from.
  nb: Fem på hånden! Med full hånd har du flere kort å velge mellom.
