kind: predict
game: spit
teaches: spit.few-cards
position:
  players:
    - layout: [3H, "", "", JS, ""]
      reserve: ""
    - layout: [5C, KD, "", 2S, 10H]
      reserve: ""
  centre: ["?x45 8D", ""]
task:
  en: Both stuck, and no reserves. Who takes the only pile?
  nb: Begge står fast uten reservekort. Hvem må ta midtbunken?
ask: choices
moves: 2 claim 1
choices:
  - text:
      en: I do
      nb: Jeg
    if: claimed
  - text:
      en: The other player
      nb: Motspilleren
    if: {claimed: {seat: 2}}
  - text:
      en: Nobody
      nb: Ingen
    if: {never: {claimed: {seat: any}}}
solved:
  en: Four cards against two. The player with more cards in their row takes the pile.
  nb: Fire kort mot to. Den som har flest kort i raden, må ta bunken.
