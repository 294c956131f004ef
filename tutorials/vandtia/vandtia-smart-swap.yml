game: vandtia
teaches: vandtia.swap
position:
  fill: true
  players: [{hand: 4C QS KD, open: 5S 10H AH}, {open: 9D JC KS}]
  turn: swap
  ready: [2]
task:
  en: Swap until you hold the ten and your two lowest cards.
  nb: Bytt til du har tieren og de to laveste kortene på hånden.
goal: {has: {zone: hand-1, card: 4C 5S 10H}}
mistakes: [{try: swap 4C KS, refused: vandtia.swap}]
solved:
  en: Low cards to begin with, a ten for trouble, and high cards for the end.
  nb: Lave kort å starte med, en tier hvis det kniper, og høye kort til slutt.
