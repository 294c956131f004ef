game: vandtia
teaches: vandtia.four-of-a-kind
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
under:
  four_across_turns:off:
    position:
      fill: true
      players: [{hand: 8H 8C QS QH QD QC, open: 9S JH KD}, {hand: 9D 5C 6D}]
      pile: 4S 6H 8S 8D
    opponent: [{when: move, do: 2 play 9D}]
    steps:
      - task:
          en: Play both your eights. That makes four, but do they burn?
          nb: Legg begge åtterne. Da er det fire, men vendes bunken bort?
        goal: {within: {moves: 1, goal: {played: {rank: 8, count: 2}}}}
      - task:
          en: The pile stayed. Now burn it with four at once!
          nb: Bunken ble liggende. Vend den bort med fire på en gang!
        goal: {burned: {by: vandtia.four-of-a-kind}}
    solved:
      en: With your rules, four of a kind burn the pile only when they are played together.
      nb: Med reglene deres må fire like legges samtidig for å vende bort bunken.
