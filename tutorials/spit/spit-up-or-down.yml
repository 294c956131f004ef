game: spit
teaches: spit.one-rank
position:
  fill: true
  players:
    - layout: [2C, 3H 6S, "? KD 7D", "?x2 2H 9H", "?x4 KS"]
    - {}
  centre: [5H, 10C]
task:
  en: Play 6♠, 7♦ and 9♥. Go one up or one down!
  nb: Legg 6♠, 7♦ og 9♥. Gå ett hakk opp eller ned!
goal:
  all:
    - {played: {card: 6S}}
    - {played: {card: 7D}}
    - {played: {card: 9H}}
mistakes:
  - {try: play 7D 1, refused: spit.one-rank}
  - {try: play KS 2, refused: spit.one-rank}
solved:
  en: All three! After 10 come jack (J), queen (Q), king (K), ace (A), and then 2 again.
  nb: Alle tre! Etter 10 kommer knekt (J), dame (Q), konge (K), ess (A) og så 2 igjen.
