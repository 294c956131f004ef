kind: predict
game: eights
teaches: eights.pass
rules: {draw_limit: 3, free_draw: false}
position:
  fill: true
  players: [{hand: 2S JS 5H 10C KC}, {hand: "?x3"}]
  pile: "?x5 5D"
  drawn: 3
ask: allowed
moves: pass
task:
  en: You have drawn three cards. Look at your hand. May you pass?
  nb: Du har trukket tre kort. Se på hånden din. Kan du si pass?
solved:
  en: The third card was 5♥, and it fits. If you can play, you must.
  nb: Det tredje kortet var 5♥, og det passer. Kan du legge, så må du.
