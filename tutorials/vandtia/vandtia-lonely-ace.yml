game: vandtia
teaches: vandtia.last-card
rules: {finish_on_special: false}
position:
  players: [{hand: AS}, {hand: "?x2", hidden: "?x2"}]
  pile: 4D 6C 9H
  burned: "?x44"
task:
  en: Your very last card is an ace. Find the only move you may make.
  nb: Det aller siste kortet ditt er et ess. Hva må du gjøre?
goal: picked_up
mistakes: [{try: play AS, refused: vandtia.last-card}]
solved:
  en: So close! Next time, play twos, tens and aces before your last card.
  nb: Så nære! Neste gang legger du toere, tiere og ess litt tidligere.
