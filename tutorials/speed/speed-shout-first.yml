game: speed
teaches: speed.call
position:
  players: [{hand: QS KH}, {hand: 3D}]
  centre: ["?x20 6C", "?x21 JD"]
  reserves: ["?x3", "?x3"]
task:
  en: Two cards left. Win the round! Do you need to shout?
  nb: To kort igjen. Vinn runden! Trenger du å rope?
goal: {outcome: {winner: 1}}
mistakes: &too-early
  - {try: call, refused: speed.call}
  - {after: play QS 2, try: call, refused: speed.call}
solved:
  en: Usually you win without a shout. Turn on the house rule, and try again!
  nb: Vanligvis vinner du uten å rope. Slå på husregelen, og prøv igjen!
under:
  victory_call:
    position:
      players: [{hand: QS KH}, {}]
      centre: ["?x21 6C", "?x21 JD"]
      reserves: ["?x3", "?x3"]
    task:
      en: The other player has no cards, but forgot something. Win!
      nb: Motspilleren er tom for kort, men glemte noe. Vinn runden!
    mistakes: *too-early
    solved:
      en: With this house rule, being out of cards is not enough. The shout decides!
      nb: Med denne husregelen er det ikke nok å bli kvitt kortene. Ropet avgjør!
