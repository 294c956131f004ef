game: vandtia
teaches: vandtia.last-card
position:
  players: [{hand: 10H}, {hand: "?x2", hidden: "?x2"}]
  pile: 4D 6C 9S
  burned: "?x44"
task:
  en: Try to win with 10♥. If it bounces back, take the pile.
  nb: Prøv å vinne med 10♥. Går det ikke, tar du bunken.
goal: picked_up
mistakes: [{try: play 10H, refused: vandtia.last-card}]
solved:
  en: A last ten wins only with a house rule. Otherwise, play it earlier!
  nb: Du kan bare gå ut på en tier med en husregel. Ellers må du legge den tidligere!
under:
  finish_on_special:
    task:
      en: 10♥ is your last card. Play it, and win!
      nb: 10♥ er det siste kortet ditt. Legg det, og vinn!
    goal: {within: {moves: 1, goal: won}}
    solved:
      en: With your rules, you may go out on a ten.
      nb: Med reglene deres kan du gå ut på en tier.
