game: speed
teaches: speed.call
rules: {victory_call: true}
position:
  players: [{hand: QS KH}, {}]
  centre: ["?x21 6C", "?x21 JD"]
  reserves: ["?x3", "?x3"]
task:
  en: The other player has no cards, but forgot something. Win!
  nb: Motspilleren er tom for kort, men glemte noe. Vinn runden!
goal: {outcome: {winner: 1}}
mistakes:
  - {try: call, refused: speed.call}
  - {after: play QS 2, try: call, refused: speed.call}
solved:
  en: With this house rule, being out of cards is not enough. The shout decides!
  nb: Med denne husregelen er det ikke nok å bli kvitt kortene. Ropet avgjør!
