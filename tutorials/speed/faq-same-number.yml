game: speed
teaches: speed.same-rank
position:
  fill: true
  players: [{hand: 2D 4S 7H 8C KC}, {}]
  centre: [7S, JD]
task:
  en: Try 7♥ on 7♠. If it bounces back, play a card that fits.
  nb: Prøv 7♥ på 7♠. Går det ikke, legger du et kort som passer.
goal: played
solved:
  en: One up or one down always fits. The same number needs a house rule.
  nb: Ett hakk opp eller ned passer alltid. Samme tall krever en husregel.
under:
  same_rank:
    task:
      en: Put your 7♥ on 7♠.
      nb: Legg 7♥ på 7♠.
    goal: {within: {moves: 1, goal: {played: {card: 7H}}}}
    solved:
      en: With your rules, the same number fits too, whichever number it is.
      nb: Med reglene deres passer samme tall også, uansett hvilket tall det er.
