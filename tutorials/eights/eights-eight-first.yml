game: eights
teaches: eights.last-card
rules: {finish_on_eight: false}
position: {fill: true, players: [{hand: 8C 5H}, {hand: "?x3"}], pile: "?x5 JH"}
task:
  en: Both cards fit. Get ready to win on your next turn!
  nb: Begge kortene passer. Legg slik at du kan vinne neste gang!
goal: {within: {moves: 1, goal: {named: {suit: H}}}}
solved:
  en: Play the eight first, and name the suit of your last card.
  nb: Legg åtteren først, og vri til fargen på det siste kortet ditt.
