game: vandtia
teaches: vandtia.see-through
position: {fill: true, players: [{hand: 3H 9C AD, open: 8C JS QD}, {}], pile: 6S KS AS}
task:
  en: Try 3♥ on A♠. If it bounces back, play a card that fits.
  nb: Prøv 3♥ på A♠. Går det ikke, legger du et kort som passer.
goal: {played: {from: hand-1}}
mistakes: [{try: play 3H, refused: vandtia.equal-or-higher}]
solved:
  en: Usually a three is too low for an ace. Turn on the house rule, and try again!
  nb: Vanligvis er treeren for lav for et ess. Slå på husregelen, og prøv igjen!
under:
  see_through:
    position: {fill: true, players: [{hand: XH 9C AD, open: 8C JS QD}, {}], pile: 6S KS AS}
    task:
      en: X♥ is see-through. Put it on A♠, and save your ace!
      nb: X♥ er gjennomsiktig. Legg kortet på A♠, og spar esset ditt!
    goal: {within: {moves: 1, goal: {played: {card: XH}}}}
    solved:
      en: A see-through card goes on anything. For the next player, A♠ still counts.
      nb: Et gjennomsiktig kort passer på alt. For nestemann er det fortsatt A♠ som gjelder.
