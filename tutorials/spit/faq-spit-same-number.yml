game: spit
teaches: spit.one-rank
position:
  fill: true
  players:
    - layout: [9S, "? 3H", "?x2 5C", "?x3 8H", "?x4 JD"]
    - {}
  centre: [9D, KC]
task:
  en: Try 9♠ on 9♦. If it bounces back, play a card that fits.
  nb: Prøv 9♠ på 9♦. Går det ikke, legger du et kort som passer.
goal: played
mistakes: [{try: play 9S 1, refused: spit.one-rank}]
solved:
  en: One up or one down always fits. The same number needs a house rule.
  nb: Ett hakk opp eller ned passer alltid. Samme tall krever en husregel.
under:
  same_rank:
    task:
      en: Put your 9♠ on 9♦.
      nb: Legg 9♠ på 9♦.
    goal: {within: {moves: 1, goal: {played: {card: 9S}}}}
    solved:
      en: With your rules, the same number fits too, whichever number it is.
      nb: Med reglene deres passer samme tall også, uansett hvilket tall det er.
