game: speed
teaches: speed.win
position:
  players:
    - {hand: 2D 3S 5H KS AD, draw: 8H 5C 10S 7D 9C}
    - {hand: 2C 3H 8S 10D QC, draw: JH 9D}
  centre: ["?x14 2H", "?x13 4C"]
  reserves: ["?x2 6S", "?x2 9H"]
opponent: [{when: wait, do: [2 play QC 1, 2 draw]}]
steps:
  - task:
      en: Play all five cards before you draw. Plan first!
      nb: Legg alle fem kortene før du trekker. Tenk deg om først!
    goal: {within: {moves: 5, goal: {played: {times: 5}}}}
  - task:
      en: Your hand is empty. Keep the game going, by the rules!
      nb: Hånden er tom. Hold spillet i gang, uten å jukse!
    goal: {turned: {by: speed.stall}}
  - task:
      en: Play the rest without getting stuck, and win!
      nb: Legg resten uten å bli stående fast, og vinn!
    goal: {all: [{outcome: {winner: 1}}, {never: waited}, {never: turned}]}
mistakes:
  - {try: draw, refused: speed.refill}
  - {try: play KS 1, refused: speed.one-rank}
  - {after: [play 5H 2, play 3S 1, play 2D 1, play AD 1, play KS 1], try: flip, refused: speed.refill}
solved:
  en: You planned ahead, got stuck and still won. You are ready for real cards!
  nb: Du la en plan, sto fast og vant likevel. Nå er du klar for ekte kort!
# The takeaway still holds, so the rule's sentence is not to replace it.
under:
  victory_call: {}
