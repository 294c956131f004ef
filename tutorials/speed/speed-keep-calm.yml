game: speed
teaches: speed.stall
position:
  players: [{hand: QS}, {hand: 9H 10S JD 2S 6C}]
  centre: ["?x18 8C", "?x18 4D"]
  reserves: ["?x4", "?x4"]
opponent:
  - {when: wait, do: [2 play 9H 1, 2 play 10S 1]}
  - {when: wait, do: 2 play JD 1}
task:
  en: One card left, and it doesn't fit. Keep calm and win!
  nb: Ett kort igjen, og det passer ikke. Ta det med ro, og vinn!
goal: {outcome: {winner: 1}}
mistakes:
  - {try: flip, refused: speed.stall}
  - {after: wait, try: flip, refused: speed.stall}
solved:
  en: You left the reserves alone, and the other player laid the very card you needed.
  nb: Du lot reservebunkene ligge, og motspilleren la akkurat kortet du trengte.
