game: vandtia
teaches: vandtia.hidden-cards
position:
  players:
    - {hidden: JD JH}
    - {hand: "?x2", open: 8D QS AH, hidden: "?x3"}
  pile: 4S 9H JC
  burned: "?x39"
task:
  en: Psst, both your hidden cards are jacks. Turn one onto J♣!
  nb: Psst, begge de hemmelige kortene er knekter. Snu en på J♣!
goal: {turned: {by: vandtia.hidden-cards}}
solved:
  en: The same rank is enough, unless you have agreed that it must be higher.
  nb: Samme valør holder, hvis dere ikke har avtalt at kortet må være høyere.
under:
  hidden_must_beat:
    solved:
      en: With your rules, a hidden jack is not enough on a jack.
      nb: Med reglene deres holder det ikke med en hemmelig knekt på en knekt.
