kind: predict
game: spit
teaches: spit.slap
position:
  players:
    - layout: ["", "", QH, "", ""]
      reserve: "?x6"
    - layout: [4S, 7D, 9C, "? 2H", "? 5D"]
      reserve: "?x6"
  centre: ["?x11 6C", "?x19 KS"]
task:
  en: You play Q♥, the last card in your row. What happens?
  nb: Du legger Q♥, det siste kortet i raden din. Hva skjer?
ask: choices
moves: play QH 2
choices:
  - text:
      en: I win the game
      nb: Jeg vinner spillet
    if: won
  - text:
      en: We each take a pile
      nb: Vi tar hver vår bunke
    if: {round_ended: {by: spit.slap}}
  - text:
      en: I turn a reserve card
      nb: Jeg snur et reservekort
    if: turned
solved:
  en: "The round is over, so slap the smaller pile. You have not won: you still have a reserve."
  nb: Runden er slutt, så slå på den minste bunken. Du har ikke vunnet, for du har reservebunken igjen.
