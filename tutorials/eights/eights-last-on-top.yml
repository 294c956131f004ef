game: eights
teaches: eights.several
position: {fill: true, players: [{hand: 6S 6H 6C 2C JC}, {}], pile: 4H KH}
task:
  en: Try to pick all three sixes. If you can't, play just one.
  nb: Prøv å velge alle tre sekserne. Går det ikke, legger du én.
goal: played
mistakes: [{try: play 6S, refused: eights.match}]
solved:
  en: Usually you play one card in a turn. Turn on the house rule, and try again!
  nb: Vanligvis legger du ett kort hver tur. Slå på husregelen, og prøv igjen!
under:
  several:
    task:
      en: Play all three sixes at once, so that clubs end on top.
      nb: Legg alle tre sekserne på en gang, så kløver havner øverst.
    goal: {within: {moves: 1, goal: {all: [{played: {count: 3}}, {top: {zone: pile, card: 6C}}]}}}
    mistakes: [{try: play 6S 6H 6C, refused: eights.match}]
    solved:
      en: The first card you tap must fit. The last one sets the suit.
      nb: Det første kortet du trykker på, må passe. Det siste bestemmer fargen.
