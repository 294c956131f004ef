game: vandtia
teaches: vandtia.skip
position: {fill: true, players: [{hand: 8H KS AD, open: 6S 9C QS}, {}, {}, {}], pile: 2S}
task:
  en: Play 8♥, and see whose turn it is.
  nb: Legg 8♥, og se hvem sin tur det blir.
goal: {within: {moves: 1, goal: {played: {card: 8H}}}}
solved:
  en: Player 2 is next. An eight skips a player only if you have agreed on it.
  nb: Turen går til spiller 2. Åtteren hopper bare over noen hvis dere har avtalt det.
under:
  skip:8:
    solved:
      en: With your rules, player 2 misses a turn, and player 3 is next.
      nb: Med reglene deres må spiller 2 stå over, og turen går til spiller 3.
  reverse:8:
    solved:
      en: Nobody is skipped. With your rules, an eight turns the direction instead.
      nb: Ingen må stå over. Med reglene deres snur åtteren retningen i stedet.
