game: vandtia
teaches: vandtia.see-through
position: {fill: true, players: [{hand: 3H 10C AD, open: 8C JS QD}, {}], pile: 6S KS AS}
task:
  en: Try 3♥ on A♠. If it bounces back, play a card that fits.
  nb: Prøv 3♥ på A♠. Går det ikke, legger du et kort som passer.
goal: {played: {from: hand-1}}
mistakes: [{try: play 3H, refused: vandtia.equal-or-higher}]
solved:
  en: A three goes on an ace only if you have agreed that threes are see-through.
  nb: En treer passer bare på et ess hvis dere har avtalt at treere er gjennomsiktige.
under:
  see_through:3:
    task:
      en: Put your 3♥ on A♠.
      nb: Legg 3♥ på A♠.
    goal: {within: {moves: 1, goal: {played: {card: 3H}}}}
    solved:
      en: With your rules, a three goes on anything. For the next player, A♠ still counts.
      nb: Med reglene deres passer treeren på alt. For nestemann er det fortsatt A♠ som gjelder.
