kind: predict
game: vandtia
teaches: vandtia.four-of-a-kind
position: {fill: true, players: [{hand: 5S 5H 5D 5C QH, open: JS KD AC}, {}], pile: 3D 6C 9S}
ask: allowed
moves: [play 5S 5H 5D 5C]
task:
  en: Four fives! May you play them on 9♠?
  nb: Fire femmere! Har du lov til å legge dem på 9♠?
solved:
  en: Four of a kind must fit, like any other cards.
  nb: Fire like må passe på bunken, akkurat som andre kort.
