game: eights
teaches: eights.eight
position: {fill: true, players: [{hand: 8D AS 2C 4C 9C KD}, {}], pile: 6S 6H}
task:
  en: Name the suit that gives you the most cards to play later.
  nb: Vri til fargen som gir deg flest kort å legge senere.
goal: {within: {moves: 1, goal: {fact: {suit: C}}}}
mistakes: [{try: play KD, refused: eights.match}]
solved:
  en: Three small clubs are better than one ace or king.
  nb: Tre små kløver er bedre enn ett ess eller én konge.
