game: speed
teaches: speed.call
rules: {victory_call: true}
position:
  players: [{hand: QS KH}, {}]
  centre: ["?x21 6C", "?x21 JD"]
  reserves: ["?x3", "?x3"]
steps:
  - task:
      en: The other player forgot to shout! Play your last two cards.
      nb: Motspilleren glemte å rope! Legg de to siste kortene dine.
    goal: {count: {zone: hand-1, is: 0}}
  - task:
      en: Your cards are gone. Quick, shout!
      nb: Kortene dine er borte. Fort deg å rope!
    goal: {outcome: {winner: 1}}
mistakes:
  - {try: call, refused: speed.call}
  - {after: play QS 2, try: call, refused: speed.call}
solved:
  en: With this house rule, being out of cards is not enough. The shout decides!
  nb: Med denne husregelen er det ikke nok å bli kvitt kortene. Ropet avgjør!
