kind: predict
game: spit
teaches: spit.win
position:
  players:
    - layout: ["", "", QH, "", ""]
      reserve: "?x6"
    - layout: [4S, 7D, 9C, "? 2H", "? 5D"]
      reserve: "?x6"
  centre: ["?x11 6C", "?x19 KS"]
task:
  en: You play Q♥, the last card in your row. What happens?
  nb: Du legger Q♥, det siste kortet i rekken din. Hva skjer?
ask: choices
moves: play QH 2
choices:
  - text:
      en: I win the game
      nb: Jeg vinner spillet
    if: won
  - text:
      en: It is time to slap
      nb: Vi slår om bunkene
    if: {round_ended: {by: spit.slap}}
  - text:
      en: I turn a reserve card
      nb: Jeg snur et reservekort
    if: turned
solved:
  en: Not won yet! You still have a reserve, and a centre pile to take.
  nb: Du har ikke vunnet ennå! Du har reservebunken igjen, og må ta en midtbunke.
