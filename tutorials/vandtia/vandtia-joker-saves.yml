game: vandtia
teaches: vandtia.joker
rules: {jokers: true}
position: {fill: true, players: [{hand: 5C 9D JOKER, open: 8C JS QD}, {}, {}], pile: 6S KS AS}
task:
  en: An ace! Good thing you have a joker. Play it!
  nb: Et ess! Godt at du har en joker. Legg den!
goal: {within: {moves: 1, goal: {played: {card: JOKER}}}}
solved:
  en: A joker goes on anything. For the next player, A♠ still counts.
  nb: Jokeren passer på alt. For nestemann er det fortsatt A♠ som gjelder.
under:
  skip:joker:
    solved:
      en: A joker goes on anything, and with your rules it skips a player. A♠ still counts.
      nb: Jokeren passer på alt, og hos dere hopper den over en spiller. A♠ gjelder fortsatt.
  reverse:joker:
    solved:
      en: A joker goes on anything, and with your rules it turns the direction. A♠ still counts.
      nb: Jokeren passer på alt, og hos dere snur den retningen. A♠ gjelder fortsatt.
