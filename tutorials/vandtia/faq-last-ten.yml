game: vandtia
teaches: vandtia.last-card
position:
  players: [{hand: 10H}, {hand: "?x2", hidden: "?x2"}]
  pile: 4D 6C 9S
  burned: "?x44"
task:
  en: Try to win with 10♥. If it bounces back, take the pile.
  nb: Prøv å vinne med 10♥. Går det ikke, tar du bunken.
goal: {any: [won, picked_up]}
solved:
  en: A last ten wins only with a house rule. Otherwise, play it earlier!
  nb: Du kan bare gå ut på en tier med en husregel. Ellers må du legge den tidligere!
