game: vandtia
teaches: vandtia.last-card
position:
  players: [{hand: AS}, {hand: "?x2", hidden: "?x2"}]
  pile: 4D 6C 9H
  burned: "?x44"
task:
  en: Try to win with your ace. If you may not, what must you do?
  nb: Prøv å vinne med esset. Hva må du gjøre hvis det ikke går?
goal: picked_up
mistakes: [{try: play AS, refused: vandtia.last-card}]
solved:
  en: You can't win, or go out, on a two, a ten or an ace. Play them earlier!
  nb: Du kan ikke gå ut, altså vinne, på en toer, en tier eller et ess. Legg dem før!
under:
  finish_on_special:
    task:
      en: An ace is all you have left. Play it, and win!
      nb: Du har bare et ess igjen. Legg det, og vinn!
    goal: {within: {moves: 1, goal: won}}
    solved:
      en: With your rules, you may go out on any card, even an ace.
      nb: Med reglene deres kan du gå ut på hvilket som helst kort, også et ess.
