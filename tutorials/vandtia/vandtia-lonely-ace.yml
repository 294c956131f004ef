game: vandtia
teaches: vandtia.last-card
rules: {finish_on_special: false}
position:
  players: [{hand: AS}, {hand: "?x2", hidden: "?x2"}]
  pile: 4D 6C 9H
  burned: "?x44"
task:
  en: An ace may not be your last card. What must you do instead?
  nb: Et ess kan ikke være det siste kortet ditt. Hva må du gjøre?
goal: picked_up
mistakes: [{try: play AS, refused: vandtia.last-card}]
solved:
  en: You can't win, or go out, on a two, a ten or an ace. Play them earlier!
  nb: Du kan ikke gå ut, altså vinne, på en toer, en tier eller et ess. Legg dem før!
