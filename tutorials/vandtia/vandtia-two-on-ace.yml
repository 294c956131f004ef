kind: predict
game: vandtia
teaches: vandtia.two
position: {fill: true, players: [{hand: 2H 6C KD, open: 8C 9D QS}, {}], pile: 5S JD AS}
ask: allowed
moves: [play 2H]
task:
  en: A♠ is the highest card there is. May you play 2♥ on it?
  nb: Ingen kort er høyere enn A♠. Har du lov til å legge 2♥ på det?
solved:
  en: A two goes even on an ace. Save it for when you are in trouble!
  nb: Toeren passer til og med på et ess. Spar den til du trenger den!
