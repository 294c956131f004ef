game: spit
teaches: spit.win
position:
  players:
    - layout: [8S, 10H, "", 7H, 9C]
      reserve: ""
    - layout: [2S, "? KH", "? 4D", "?x2 AC", "?x3 3H"]
      reserve: "?x20"
  centre: ["", "?x15 9D"]
opponent:
  - {when: move, do: 2 claim 2}
task:
  en: Play your last four cards in one run, and win!
  nb: Legg de fire siste kortene dine på rad, og vinn!
goal:
  all:
    - {outcome: {winner: 1}}
    - {never: {played: {seat: 2}}}
    - {never: {turned: {seat: 2}}}
mistakes:
  - {try: play 7H 2, refused: spit.one-rank}
  - {try: play 10H 1, refused: spit.few-cards}
solved:
  en: No row, no reserve and no pile to take. That is how you win Spit!
  nb: Ingen rekke, ingen reservebunke og ingen bunke å ta. Sånn vinner du Spit!
