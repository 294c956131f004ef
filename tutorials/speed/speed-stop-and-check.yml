kind: predict
game: speed
teaches: speed.one-rank
position:
  fill: true
  players: [{hand: 2C 5S 7H 8C KH}, {hand: 6D 3H 7S QC AS}]
  centre: [10D, 4S]
reveal: hand-2
ask: allowed
moves: 2 play 6D 1
task:
  en: The other player wants to put 6♦ on 10♦. Is that allowed?
  nb: Motspilleren vil legge 6♦ på 10♦. Er det lov?
solved:
  en: In a hurry, a six can look like a nine. Say stop, take the card back, and play on.
  nb: I farten kan en sekser ligne en nier. Si stopp, ta kortet tilbake, og spill videre.
# The takeaway still holds, so the rule's sentence is not to replace it.
under:
  same_rank: {}
