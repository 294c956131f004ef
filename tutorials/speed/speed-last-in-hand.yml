kind: predict
game: speed
teaches: speed.win
position:
  players: [{hand: 4D, draw: "?x2"}, {hand: "?x5", draw: "?x3"}]
  centre: ["?x16 9S", "?x15 5C"]
  reserves: ["?x4", "?x4"]
ask: choices
moves: play 4D 2
task:
  en: You play 4♦ on 5♣. What happens?
  nb: Du legger 4♦ på 5♣. Hva skjer?
choices:
  - text: {en: I win, nb: Jeg vinner}
    if: won
  - text: {en: We play on, nb: Vi spiller videre}
    if: {never: {won: {seat: any}}}
  - text: {en: The other player wins, nb: Motspilleren vinner}
    if: {won: {seat: 2}}
solved:
  en: An empty hand is not enough. You still have two cards in your draw pile.
  nb: Hånden er tom, men du har ikke vunnet ennå. To kort ligger igjen i trekkbunken.
