game: speed
teaches: speed.refill
position:
  fill: true
  players: [{hand: 2H 8S 9C, draw: "?x9 QS 3D"}, {hand: 2S 3C 7D 8H 9H, draw: "?x11"}]
  centre: ["?x5 5C", "?x4 JH"]
opponent: computer
task:
  en: Nothing in your hand fits. Find a card to play anyway!
  nb: Ingenting på hånden passer. Finn et kort å legge likevel!
goal: played
mistakes: [{try: flip, refused: speed.refill}]
solved:
  en: With fewer than five in your hand, draw. The next card may fit!
  nb: Har du færre enn fem på hånden, så trekk. Kanskje neste kort passer!
