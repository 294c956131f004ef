game: spit
teaches: spit.one-rank
position:
  fill: true
  players:
    - layout: [2C, 3H 6S, "? KD 7D", "?x2 2H 10H", "?x4 KS"]
    - {}
  centre: [5H, JC]
task:
  en: Play 6♠, 7♦ and 10♥. Go one up or one down!
  nb: Legg 6♠, 7♦ og 10♥. Gå ett hakk opp eller ned!
goal:
  all:
    - {played: {card: 6S}}
    - {played: {card: 7D}}
    - {played: {card: 10H}}
mistakes:
  - {try: play 7D 1, refused: spit.one-rank}
  - {try: play KS 2, refused: spit.one-rank}
solved:
  en: Up on one pile, down on the other. You may use both, and any suit will do.
  nb: Opp på den ene bunken, ned på den andre. Du kan bruke begge, og fargen betyr ingenting.
