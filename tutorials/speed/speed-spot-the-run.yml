game: speed
teaches: speed.one-rank
position:
  fill: true
  players: [{hand: 4S 5H 6C 8H JD}, {}]
  centre: [7D, KS]
task:
  en: Play three cards without drawing. Choose the first with care!
  nb: Legg tre kort uten å trekke. Tenk før du legger det første!
goal: {all: [{played: {times: 3}}, {never: drew}]}
mistakes: [{try: play 4S 1, refused: speed.one-rank}]
solved:
  en: 8♥ fitted too, but it was only one card. The run 6, 5, 4 was three!
  nb: 8♥ passet også, men det var bare ett kort. Med rekken 6, 5, 4 ble du kvitt tre!
# The takeaway still holds, so the rule's sentence is not to replace it.
under:
  same_rank: {}
