kind: predict
game: speed
teaches: speed.points
position:
  players: [{hand: 8D}, {hand: "?x4", draw: "?x3"}]
  centre: ["?x18 9C", "?x18 KH"]
  reserves: ["?x3", "?x3"]
ask: choices
moves: play 8D 1
task:
  en: You play your last card and win. How many points do you get?
  nb: Du legger det siste kortet og vinner. Hvor mange poeng får du?
choices:
  - text: {en: 4 points, nb: 4 poeng}
    if: {outcome: {points: 4}}
  - text: {en: 7 points, nb: 7 poeng}
    if: {outcome: {points: 7}}
  - text: {en: 13 points, nb: 13 poeng}
    if: {outcome: {points: 13}}
solved:
  en: Four in the hand and three in the draw pile make seven. The reserves don't count.
  nb: Fire på hånden og tre i trekkbunken blir sju. Reservebunkene teller ikke.
under:
  victory_call:
    moves: [play 8D 1, call]
    task:
      en: You play your last card and shout. How many points do you get?
      nb: Du legger det siste kortet og roper. Hvor mange poeng får du?
