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
  en: Only four cards left! Play them one after another, and win.
  nb: Bare fire kort igjen! Legg alle etter hverandre, og vinn.
goal:
  all:
    - {outcome: {winner: 1}}
    - {never: {played: {seat: 2}}}
    - {never: {turned: {seat: 2}}}
mistakes:
  - {try: play 7H 2, refused: spit.one-rank}
  - {try: play 10H 1, refused: spit.few-cards}
solved:
  en: No cards left at all, so you win! It usually takes several rounds to get there.
  nb: Du er tom for kort, så du vant! Som regel tar det flere runder å komme dit.
