game: vandtia
teaches: vandtia.own-cards
position:
  players:
    - {open: 4C 6D JH, hidden: "?x3"}
    - {hand: "?x2", open: 10H KS AD, hidden: "?x3"}
  pile: 5S 8D 9C
  burned: "?x35"
task:
  en: Six open cards lie on the table. Play the only one you may.
  nb: Seks åpne kort ligger på bordet. Legg det eneste som er lov.
goal: played
mistakes:
  - {try: play 10H, refused: vandtia.own-cards}
  - {try: play 4C, refused: vandtia.equal-or-higher}
  - {try: play 6D, refused: vandtia.equal-or-higher}
solved:
  en: Look at the others' open cards all you like, but play your own.
  nb: Du kan se på kortene til de andre, men du kan bare legge dine egne.
