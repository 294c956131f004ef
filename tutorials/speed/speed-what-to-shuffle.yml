kind: predict
game: speed
teaches: speed.reshuffle
position:
  players: [{hand: 3D 4S 8C 9H 9S, draw: "?x3"}, {hand: 3C 4H 8D 9D KS, draw: "?x3"}]
  centre: ["?x17 6C", "?x17 JD"]
  reserves: ["", ""]
ask: choices
moves: flip
task:
  en: Both stuck, and no reserves. Which cards do you shuffle?
  nb: Begge står fast uten reservebunker. Hvilke kort stokker dere?
choices:
  - text: {en: All in the middle, nb: Alle i midten}
    if: {shuffled: {count: 36}}
  - text: {en: Those under 6♣ and J♦, nb: De under 6♣ og J♦}
    if: {shuffled: {count: 34}}
  - text: {en: All 52, nb: Alle 52}
    if: {shuffled: {count: 52}}
solved:
  en: The two top cards stay, and so do your own. The rest become new reserves.
  nb: De to toppkortene blir liggende, og dere beholder egne kort. Resten blir nye reservebunker.
