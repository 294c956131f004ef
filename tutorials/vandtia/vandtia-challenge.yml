game: vandtia
teaches: vandtia.four-of-a-kind
position:
  players:
    - {hand: 2D 4S 4H 4D 4C 9C, open: 10S KH KD, hidden: "?x3"}
    - {hidden: "?x2"}
  pile: 5H 6C 9S 9H 9D
  burned: "?x33"
task:
  en: Play all your hand cards and open cards in a single turn!
  nb: Legg alle håndkortene og de åpne kortene før turen går videre!
goal: {all: [{count: {zone: hand-1, is: 0}}, {count: {zone: open-1, is: 0}}]}
mistakes:
  - {try: play 4S 4H 4D 4C, refused: vandtia.equal-or-higher}
  - {try: play 10S, refused: vandtia.open-cards}
solved:
  en: Nine cards and three burned piles in one turn. Now find a deck and a friend!
  nb: Ni kort på rad, og tre bunker vendt bort! Nå er du klar for ekte kort.
under:
  four_across_turns:off:
    position:
      players:
        - {hand: 4S 4H 4D 4C 10D JS JH JD JC, hidden: "?x3"}
        - {hidden: "?x2"}
      pile: 5H 6C 9S 9H QD
      burned: "?x33"
    task:
      en: Play all nine hand cards in a single turn!
      nb: Legg alle de ni håndkortene før turen går videre!
    goal: {count: {zone: hand-1, is: 0}}
    mistakes: [{try: play JS JH JD JC, refused: vandtia.equal-or-higher}]
  two_plays_again:off:
    position:
      players:
        - {hand: 4S 4H 4D 4C 9C 10D, open: 10S KH KD, hidden: "?x3"}
        - {hidden: "?x2"}
      pile: 5H 6C 9S 9H 9D
      burned: "?x33"
    mistakes: [{try: play 4S 4H 4D 4C, refused: vandtia.equal-or-higher}]
    solved:
      en: Nine cards and four burned piles in one turn. Now find a deck and a friend!
      nb: Ni kort på rad, og fire bunker vendt bort! Nå er du klar for ekte kort.
  # Single fours would keep the turn too, and the hints would lose their way among the orders.
  skip:4:
    position:
      players:
        - {hand: 2D 6S 6H 6D 6C 9C, open: 10S KH KD, hidden: "?x3"}
        - {hidden: "?x2"}
      pile: 5H 5C 9S 9H 9D
      burned: "?x33"
    mistakes: [{try: play 6S 6H 6D 6C, refused: vandtia.equal-or-higher}]
