kind: predict
game: spit
teaches: spit.last-reserve
position:
  players:
    - layout: [2S, 9D, "", 6H, QC]
      reserve: "?x5"
    - layout: [7C, "", 2D, "", 8S]
      reserve: ""
  centre: ["?x19 4D", "?x19 4S"]
ask: allowed
moves: flip 2
task:
  en: You turn alone for the first time. May the card go on 4♠?
  nb: Du skal snu alene for første gang. Kan du legge kortet på 4♠?
solved:
  en: Only you have a reserve, so you choose the pile. Next time you must use the same one.
  nb: Bare du har reservebunke, så du velger bunke. Neste gang må du bruke den samme.
