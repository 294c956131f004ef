game: speed
teaches: speed.reshuffle
position:
  players: [{hand: 2H 3S 7D 8C KS, draw: "?x2"}, {hand: 2D 3C 7S 8H KD, draw: "?x4"}]
  centre: ["?x17 5C", "?x17 10D"]
  reserves: ["", ""]
opponent: computer
steps:
  - task:
      en: Both stuck, and no reserves! Tap where a reserve was.
      nb: Begge står fast! Trykk der en av reservebunkene lå.
    goal: shuffled
  - task:
      en: New reserves and new top cards! Play a card that fits.
      nb: Nye reservebunker og nye toppkort! Legg et kort som passer.
    goal: played
mistakes: [{try: play 7D 1, refused: speed.one-rank}]
solved:
  en: The used cards become new reserves, and the round goes on.
  nb: De brukte kortene blir til nye reservebunker, og runden fortsetter.
