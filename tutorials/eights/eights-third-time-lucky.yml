kind: predict
game: eights
teaches: eights.pass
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
under:
  free_draw:
    position: &one-drawn
      fill: true
      players: [{hand: 2S JS 5H 10C KC}, {hand: "?x3"}]
      pile: "?x5 5D"
      drawn: 1
    task: &after-one
      en: You have drawn a card. Look at your hand. May you pass?
      nb: Du har trukket et kort. Se på hånden din. Kan du si pass?
    solved:
      en: 5♥ fits, but with your rules you may pass once you have drawn.
      nb: 5♥ passer, men med reglene deres kan du si pass når du har trukket.
  draw_limit:1:
    position: *one-drawn
    task: *after-one
    solved:
      en: The card was 5♥, and it fits. If you can play, you must.
      nb: Kortet var 5♥, og det passer. Kan du legge, så må du.
