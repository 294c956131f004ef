game: speed
teaches: speed.one-rank
position:
  fill: true
  players: [{hand: 6C 5D KS 9H 2C}, {}]
  centre: [7S, QH]
task:
  en: Play 6♣, 5♦ and K♠. Go one up or one down!
  nb: Legg 6♣, 5♦ og K♠. Gå ett hakk opp eller ned!
goal:
  all: [{played: {card: 6C}}, {played: {card: 5D}}, {played: {card: KS}}]
mistakes:
  - {try: play 9H 1, refused: speed.one-rank}
  - {after: play 6C 1, try: play 2C 1, refused: speed.one-rank}
solved:
  en: All three! King (K) follows queen (Q). In a game, you now refill your hand to five.
  nb: Alle tre! Konge (K) kommer etter dame (Q). I et spill fyller du nå hånden til fem kort.
