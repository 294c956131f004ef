game: speed
teaches: speed.win
position:
  fill: true
  players: [{hand: 9S 10D, draw: 5H}, {hand: 2C 3D 7H KS KD, draw: ""}]
  centre: ["?x18 JC", "?x16 4S"]
  reserves: ["?x4", "?x4"]
task:
  en: Get rid of all your cards, and win!
  nb: Bli kvitt alle kortene dine, og vinn!
goal: {outcome: {winner: 1}}
mistakes:
  - {try: play 9S 1, refused: speed.one-rank}
  - {after: [play 10D 1, play 9S 1], try: call, refused: speed.call}
solved:
  en: You win! Your hand and your draw pile are both empty.
  nb: Du vant! Både hånden og trekkbunken din er tomme.
under:
  victory_call:
    steps:
      - task:
          en: Get rid of all your cards. Is that enough to win?
          nb: Bli kvitt alle kortene dine. Er det nok til å vinne?
        goal: {all: [{count: {zone: hand-1, is: 0}}, {count: {zone: draw-1, is: 0}}]}
      - task:
          en: Not yet! Now shout “Stress!”
          nb: Ikke ennå! Nå må du rope «Stress!».
        goal: {outcome: {winner: 1}}
    mistakes: [{after: [play 10D 1, play 9S 1], try: call, refused: speed.call}]
    solved:
      en: You win! With your rules, you shout when your hand and your draw pile are empty.
      nb: Du vant! Med reglene deres må du rope når både hånden og trekkbunken er tomme.
