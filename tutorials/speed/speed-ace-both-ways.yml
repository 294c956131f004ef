game: speed
teaches: speed.ace
position:
  fill: true
  players: [{hand: 3S 4D QD KC AH, draw: ""}, {hand: 7C 7S 7H 9C 9D, draw: "?x2"}]
  centre: ["?x14 2C", "?x14 5H"]
  reserves: ["?x5", "?x5"]
task:
  en: Play all five cards in a row. Think before you start!
  nb: Legg alle fem kortene på rad. Tenk før du begynner!
goal: {within: {moves: 5, goal: {played: {times: 5}}}}
mistakes: [{try: play KC 1, refused: speed.one-rank}]
solved:
  en: Two, ace, king, queen. The ace is a bridge both ways!
  nb: Toer, ess, konge, dame. Esset er en bro begge veier!
