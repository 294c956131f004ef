kind: predict
game: spit
teaches: spit.stack
position:
  fill: true
  players:
    - layout: [4S, "? 9H", "?x2 4D", "?x3 2C", "?x4 10S"]
    - layout: [3S, "? 2H", "?x2 8C", "?x3 10D", "?x4 AD"]
  centre: [QH, "? 6C"]
ask: allowed
moves: flip
task:
  en: Nothing fits, but you have two fours. May you turn reserve cards?
  nb: Ingenting passer, men du har to firere. Kan dere snu reservekort?
solved:
  en: Without the house rule, two fours in your row are no help. You are both stuck.
  nb: Uten husregelen hjelper det ikke med to firere i raden. Begge står fast.
under:
  stack_ranks:
    solved:
      en: You may stack the fours, but you never have to. So you count as stuck.
      nb: Du kan stable firerne, men du må aldri. Derfor regnes det som at du står fast.
