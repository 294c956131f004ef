game: vandtia
teaches: vandtia.four-of-a-kind
rules: {four_across_turns: true}
position:
  fill: true
  players: [{hand: 8H 8C KD, open: 9S JH QC}, {}]
  stock: "?x28 3C 5D"
  pile: 4S 6H 8S 8D
task:
  en: No ten? Burn the pile with four of the same number!
  nb: Ingen tier? Vend bort bunken med fire like!
goal: {burned: {by: vandtia.four-of-a-kind}}
solved:
  en: Two eights on the pile and two from you make four of a kind.
  nb: To åttere på bunken og to fra deg blir fire like.
