kind: predict
game: eights
teaches: eights.turns
position: {fill: true, players: [{hand: 3S 7H JC 10H}, {hand: "?x4"}, {hand: "?x4"}], pile: 2C 2S 2D 9D}
ask: turn
moves: draw
task:
  en: Nothing fits, so you draw a card. Whose turn is it then?
  nb: Ingenting passer, så du trekker et kort. Hvem sin tur er det da?
solved:
  en: Still yours! Your turn ends only when you play or pass.
  nb: Fortsatt din! Turen er ikke over før du legger eller sier pass.
