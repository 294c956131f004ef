game: vandtia
teaches: vandtia.pick-up
position:
  players:
    - {hand: 4C 6D, open: 9D QH KS, hidden: "?x3"}
    - {hand: "?x3", open: 8S QC AD, hidden: "?x3"}
  pile: 5S 8H JC
  burned: "?x32"
task:
  en: Nothing in your hand fits, and the stock is gone. What now?
  nb: Ingen håndkort passer, og trekkbunken er tom. Hva gjør du?
goal: picked_up
mistakes:
  - {try: play KS, refused: vandtia.open-cards}
  - {try: play 6D, refused: vandtia.equal-or-higher}
  - {try: chance, refused: vandtia.chance}
solved:
  en: Your turn is over. The next player starts a new pile with any card.
  nb: Turen din er over. Nestemann starter en ny bunke med et valgfritt kort.
