game: eights
teaches: eights.last-card
position: {fill: true, players: [{hand: 8C 5H}, {hand: "?x3"}], pile: "?x5 JH"}
task:
  en: Both cards fit. Keep the one that is sure to fit next time.
  nb: Begge passer. Behold kortet som helt sikkert passer neste gang.
goal: {within: {moves: 1, goal: {played: {card: 5H}}}}
solved:
  en: Keep the eight for last. It fits whatever the other player does.
  nb: Spar åtteren til slutt. Den passer uansett hva motspilleren legger.
under:
  finish_on_eight:off:
    task:
      en: Both cards fit. Get ready to win on your next turn!
      nb: Begge kortene passer. Legg slik at du kan vinne neste gang!
    goal: {within: {moves: 1, goal: {named: {suit: H}}}}
    solved:
      en: Play the eight first, and name the suit of your last card.
      nb: Legg åtteren først, og vri til fargen på det siste kortet ditt.
