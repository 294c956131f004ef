game: speed
teaches: speed.win
position:
  players:
    - {hand: 6S 8H 9C KS AD, draw: 2C}
    - {hand: 3H 4C 10D 10S QC, draw: JH}
  centre: ["?x16 QD", "?x16 5H"]
  reserves: ["?x2 7H", "?x2 5D"]
opponent: [{when: race, do: [2 play 4C 2, 2 draw]}]
steps:
  - task:
      en: Six cards each. Get rid of as many as you can!
      nb: Seks kort hver. Bli kvitt så mange du kan!
    goal: {all: [{played: {times: 3}}, {stuck: 1}]}
  - task:
      en: You are stuck. Get the round going again, by the rules.
      nb: Du står fast. Få runden i gang igjen, uten å jukse.
    goal: {turned: {by: speed.stall}}
  - task:
      en: Think before you play, and the round is yours!
      nb: Tenk deg om før du legger, så er runden din!
    goal: {outcome: {winner: 1}}
mistakes:
  - {try: draw, refused: speed.refill}
  - {try: play AD 1, refused: speed.one-rank}
  - {after: [play KS 1, play AD 1, draw, play 2C 1, play 6S 2], try: flip, refused: speed.stall}
solved:
  en: You lost a race, got stuck and still won. You are ready for real cards!
  nb: Du tapte et kappløp, sto fast og vant likevel. Nå er du klar for ekte kort!
