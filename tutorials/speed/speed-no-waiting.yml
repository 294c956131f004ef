game: speed
teaches: speed.no-turns
position:
  fill: true
  players: [{hand: 4H 5S 6D 9C 9H}, {hand: QD KH 8S 8D 10C}]
  centre: [3C, JS]
opponent: [{when: move, do: [2 play QD 2, 2 play KH 2]}]
task:
  en: Play 4♥, 5♠ and 6♦. Don't wait for a turn!
  nb: Legg 4♥, 5♠ og 6♦. Ikke vent på tur!
goal:
  all: [{played: {card: 4H}}, {played: {card: 5S}}, {played: {card: 6D}}]
mistakes: [{try: play 5S 1, refused: speed.one-rank}]
solved:
  en: Nobody waits for a turn. You both play as many cards as you can.
  nb: Ingen venter på tur. Begge legger så mange kort de kan.
