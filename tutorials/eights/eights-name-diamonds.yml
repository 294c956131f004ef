game: eights
teaches: eights.eight
position: {fill: true, players: [{hand: 8S 3D 6D 10D 2C}, {}], pile: 4H 9H}
task:
  en: Play your eight, and change the suit to diamonds ♦.
  nb: Legg åtteren, og vri til ruter ♦.
goal: {within: {moves: 1, goal: {named: {suit: D}}}}
mistakes: [{try: play 10D, refused: eights.match}]
solved:
  en: Now the other player needs a diamond, or an eight.
  nb: Å vri er å velge farge. Nå trenger motspilleren en ruter eller en åtter.
