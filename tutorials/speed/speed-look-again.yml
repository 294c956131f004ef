game: speed
teaches: speed.no-turns
position:
  fill: true
  players: [{hand: 3S 5H 9C 10D JS}, {hand: 8S QD 2C 4H 6D}]
  centre: [8H, KC]
opponent: [{when: move, do: [2 play 8S 1, 2 play QD 2]}]
task:
  en: Get rid of 9♣, 10♦ and J♠. Keep an eye on the top cards!
  nb: Bli kvitt 9♣, 10♦ og J♠. Hold øye med toppkortene!
goal:
  all: [{played: {card: 9C}}, {played: {card: 10D}}, {played: {card: JS}}]
mistakes: [{after: play 9C 1, try: play 10D 1, refused: speed.one-rank}]
solved:
  en: The piles changed, and so did your plan. Look before every card!
  nb: Det kom nye toppkort, og du la en ny plan. Sjekk bunkene før hvert kort!
