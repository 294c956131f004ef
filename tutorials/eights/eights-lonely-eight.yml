game: eights
teaches: eights.last-card
rules: {finish_on_eight: false}
position: {fill: true, players: [{hand: 8C}, {hand: "?x3"}], pile: "?x6 JH"}
task:
  en: Here an eight may not be your last card. What must you do?
  nb: Her kan du ikke gå ut på en åtter. Hva må du gjøre?
goal: drew
mistakes: [{try: play 8C C, refused: eights.last-card}]
solved:
  en: You draw. Now the eight is not your last card, so it can be played.
  nb: Du trekker. Nå er ikke åtteren det siste kortet ditt, så den kan legges.
