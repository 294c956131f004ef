game: vandtia
teaches: vandtia.win
position:
  players: [{hand: 4S 8D QD}, {open: 6C 9H KS, hidden: "?"}]
  pile: 3H 3C
  burned: "?x43"
opponent: computer
task:
  en: These are your last cards. Win in three turns!
  nb: Dette er de siste kortene dine. Vinn på tre turer!
goal: {within: {moves: 3, goal: won}}
solved:
  en: With no cards in your hand or on the table, you go out. First out wins!
  nb: Når du ikke har kort på hånden eller bordet, går du ut. Førstemann ut vinner!
