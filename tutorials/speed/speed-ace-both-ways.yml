game: speed
teaches: speed.ace
position:
  fill: true
  players: [{hand: 3S QD KC AH, draw: ""}, {hand: 5D 7S 7H 9C 9D, draw: "?x2"}]
  centre: ["?x15 2C", "?x14 4H"]
  reserves: ["?x5", "?x5"]
task:
  en: Play all four cards. This time the ace goes on a two!
  nb: Legg alle fire kortene. Nå skal esset på en toer!
goal: {count: {zone: hand-1, is: 0}}
mistakes: [{try: play KC 1, refused: speed.one-rank}]
solved:
  en: Two, ace, king, queen. The ace works in both directions!
  nb: Toer, ess, konge, dame. Esset virker begge veier!
