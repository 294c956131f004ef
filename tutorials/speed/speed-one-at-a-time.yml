game: speed
teaches: speed.own-cards
position:
  fill: true
  players: [{hand: 5C 5D 9S JH KD}, {}]
  centre: [4H, 6S]
task:
  en: You have two fives. Play them both, one at a time.
  nb: Du har to femmere. Legg begge, én om gangen.
goal: {all: [{played: {card: 5C}}, {played: {card: 5D}}]}
mistakes: [{try: play 9S 2, refused: speed.one-rank}]
solved:
  en: Even two of a kind leave your hand one at a time.
  nb: Selv om du har to like, legger du bare ett kort om gangen.
