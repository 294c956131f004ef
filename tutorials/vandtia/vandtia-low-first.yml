game: vandtia
teaches: vandtia.equal-or-higher
position: {fill: true, players: [{hand: 2S 6D KC, open: 9H JS QD}, {}], pile: 3H 5C}
task:
  en: All three hand cards fit. Play the one you will miss least.
  nb: Alle tre håndkortene passer. Legg det du trenger minst.
goal: {within: {moves: 1, goal: {played: {card: 6D}}}}
solved:
  en: The six may not fit later. The king and the two can save you then.
  nb: Sekseren passer kanskje ikke senere. Da kan kongen og toeren redde deg.
under:
  see_through:6:
    position: {fill: true, players: [{hand: 2S 5D KC, open: 9H JS QD}, {}], pile: 3H 4C}
    goal: {within: {moves: 1, goal: {played: {card: 5D}}}}
    solved:
      en: The five may not fit later. The king and the two can save you then.
      nb: Femmeren passer kanskje ikke senere. Da kan kongen og toeren redde deg.
