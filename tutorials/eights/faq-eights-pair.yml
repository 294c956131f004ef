game: eights
teaches: eights.several
position: {fill: true, players: [{hand: 5H 5C 9S JD}, {hand: "?x4"}], pile: 2S 2H KH}
task:
  en: Try to play both fives, 5♥ first. If you can't, play just one.
  nb: Prøv å legge begge femmerne, 5♥ først. Går det ikke, legg én.
goal: played
solved:
  en: Two cards go together only with a house rule.
  nb: Du kan bare legge to kort sammen med en husregel.
under:
  several:
    task:
      en: Play both fives at once, 5♥ first.
      nb: Legg begge femmerne på en gang, 5♥ først.
    goal: {within: {moves: 1, goal: {played: {count: 2}}}}
    solved:
      en: With your rules, cards of the same rank may go together, except eights.
      nb: Med reglene deres kan kort med samme valør legges sammen, unntatt åttere.
