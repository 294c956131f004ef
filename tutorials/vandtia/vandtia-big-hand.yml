game: vandtia
teaches: vandtia.refill
position:
  fill: true
  players:
    - hand: 2C 3S 3D 4S 4H 5S 5H 5D 6S 6H 6C 8S 8D 8C 9S 9D JS JH JD QH QC KS KD
      open: 9H QD AS
    - {}
  pile: 4C
task:
  en: Ouch, you took a huge pile! Play all three fives at once.
  nb: Au, du måtte ta en diger bunke! Legg alle tre femmerne samtidig.
goal: {played: {rank: 5, count: 3}}
mistakes: [{try: play 3S 3D, refused: vandtia.equal-or-higher}]
solved:
  en: No drawing this time. You draw only when you have fewer than three.
  nb: Nå slipper du å trekke. Du trekker bare når du har færre enn tre kort.
under:
  see_through:3:
    mistakes: []
