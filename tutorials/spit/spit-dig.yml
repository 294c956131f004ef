game: spit
teaches: spit.own-cards
position:
  fill: true
  players:
    - layout: [9H, "? 2D", KC 6H 5D, "?x3 10S", "?x4 8C"]
    - layout: [7S, "? JH", "?x2 9D", "?x3 2S", "?x4 10C"]
  centre: [4C, QS]
task:
  en: Play 5♦, then the two cards that hide under it.
  nb: Legg 5♦, og så de to kortene som gjemmer seg under.
goal: {played: {from: layout-1-3, times: 3}}
mistakes:
  - {try: play JH 2, refused: spit.own-cards}
  - {after: [play 5D 1, play 6H 1], try: play KC 1, refused: spit.one-rank}
solved:
  en: Play a top card, and the next one turns up. You dug right down to the table!
  nb: Når du legger et toppkort, snus det neste. Du gravde deg helt ned til bordet!
