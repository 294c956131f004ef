game: eights
teaches: eights.last-card
position: {fill: true, players: [{hand: 8C}, {hand: "?x3"}], pile: "?x6 JH"}
task:
  en: An eight is all you have left. Play it, and win!
  nb: Du har bare en åtter igjen. Legg den, og vinn!
goal: {within: {moves: 1, goal: won}}
solved:
  en: Usually you may go out on an eight. Turn off the house rule, and try again!
  nb: Vanligvis kan du gå ut på en åtter. Slå av husregelen, og prøv igjen!
under:
  finish_on_eight:off:
    task:
      en: Here an eight may not be your last card. What must you do?
      nb: Her kan du ikke gå ut på en åtter. Hva må du gjøre?
    goal: drew
    mistakes: [{try: play 8C C, refused: eights.last-card}]
    solved:
      en: You draw. Now the eight is not your last card, so it can be played.
      nb: Du trekker. Nå er ikke åtteren det siste kortet ditt, så den kan legges.
