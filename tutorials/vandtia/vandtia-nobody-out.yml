kind: predict
game: vandtia
teaches: vandtia.blocked
position:
  players: [{hand: 10S AH}, {hand: 2D AC}]
  pile: 5C 9D KS
  burned: "?x45"
reveal: [hand-2]
ask: choices
moves: [play 10S]
choices:
  - text: {en: I win, nb: Jeg vinner}
    if: {outcome: {winner: 1}}
  - text: {en: The other player wins, nb: Motspilleren vinner}
    if: {outcome: {winner: 2}}
  - text: {en: Nobody wins, nb: Ingen vinner}
    if: blocked
task:
  en: You burn the pile with 10♠. How does the game end?
  nb: Du vender bort bunken med 10♠. Hvordan ender spillet?
solved:
  en: Only aces and a two are left. Deal again!
  nb: Bare ess og en toer er igjen. Del ut på nytt!
under:
  finish_on_special:
    moves: [play 10S, play AH]
    task:
      en: You burn the pile with 10♠, and play A♥. How does the game end?
      nb: Du legger 10♠, og så A♥. Hvordan ender spillet?
    solved:
      en: With your rules, any card may come last, so somebody can always go out.
      nb: Med reglene deres kan alle kort legges til slutt, så noen kan alltid gå ut.
