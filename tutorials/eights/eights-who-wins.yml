kind: predict
game: eights
teaches: eights.win
position: {fill: true, players: [{hand: 5D}, {hand: 9D}], pile: "?x8 KD"}
ask: choices
moves: play 5D
choices:
  - text: {en: I win, nb: Jeg vinner}
    if: {outcome: {winner: 1}}
  - text: {en: I draw new cards, nb: Jeg trekker nye kort}
    if: drew
  - text: {en: It is their turn, nb: Turen går videre}
    if: {turn: 2}
task:
  en: You both have one card. What happens when you play yours?
  nb: Dere har ett kort hver. Hva skjer når du legger ditt?
solved:
  en: The game is over as soon as one hand is empty.
  nb: Spillet er slutt med en gang noen er tom for kort.
