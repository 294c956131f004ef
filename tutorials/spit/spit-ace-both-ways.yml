game: spit
teaches: spit.one-rank
position:
  fill: true
  players:
    - layout: [5H, JD AS, "? 5C KH", "?x2 JS AD", "?x3 6D 2C"]
    - {}
  centre: [2D, 8C]
task:
  en: Play both your aces (A), your king (K) and your two.
  nb: Legg begge essene (A), kongen (K) og toeren din.
goal:
  all:
    - {played: {card: AS}}
    - {played: {card: AD}}
    - {played: {card: KH}}
    - {played: {card: 2C}}
mistakes:
  - {try: play KH 1, refused: spit.one-rank}
solved:
  en: The ace is next to both the king and the two. It goes round and round!
  nb: Esset er nabo med både kongen og toeren. Det går rundt i ring!
