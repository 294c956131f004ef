game: vandtia
teaches: vandtia.several
position: {fill: true, players: [{hand: 3S 3D 8H 8C, open: JD QS KH}, {}], pile: 4H 6S}
task:
  en: Play two cards at once. Tap both, then tap the pile.
  nb: Legg to kort samtidig. Trykk på begge, og så på bunken.
goal: {played: {count: 2}}
mistakes: [{try: play 3S 3D, refused: vandtia.equal-or-higher}]
solved:
  en: Two cards gone in one turn! Three or four of a rank work too.
  nb: To kort på én tur! Det går også med tre eller fire like.
