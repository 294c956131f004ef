game: vandtia
teaches: vandtia.last-card
rules: {finish_on_special: false}
position:
  players: [{hand: AS}, {hand: "?x2", hidden: "?x2"}]
  pile: 4D 6C 9H
  burned: "?x44"
task:
  en: Your very last card is an ace. What must you do?
  nb: Det aller siste kortet ditt er et ess. Hva må du gjøre?
goal: picked_up
mistakes: [{try: play AS, refused: vandtia.last-card}]
solved:
  en: You can't go out on a two, a ten or an ace. Next time, play them earlier!
  nb: Du kan ikke gå ut på en toer, en tier eller et ess. Legg dem tidligere neste gang!
