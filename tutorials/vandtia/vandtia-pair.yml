game: vandtia
teaches: vandtia.several
position: {fill: true, players: [{hand: 3S 3D 8H 8C, open: JD QS KH}, {}], pile: 4H 6S}
task:
  en: Play two of the same number. Tap both, then tap the pile.
  nb: Legg to kort med samme tall. Trykk på begge, og så på bunken.
goal: {played: {count: 2}}
mistakes: [{try: play 3S 3D, refused: vandtia.equal-or-higher}]
solved:
  en: Cards with the same number or letter have the same rank. They may go together.
  nb: Kort med samme tall eller bokstav har samme valør. De kan legges sammen.
under:
  see_through:3:
    position: {fill: true, players: [{hand: 5S 5D 8H 8C, open: JD QS KH}, {}], pile: 4H 6S}
    mistakes: [{try: play 5S 5D, refused: vandtia.equal-or-higher}]
