game: vandtia
teaches: vandtia.hidden-cards
position:
  players:
    - {hidden: 4S 5D}
    - {hand: 8C 9D JH, open: 9H QS AH, hidden: "?x3"}
  pile: 6H KC
  burned: "?x39"
opponent: [{when: move, do: 2 play 8C}]
steps:
  - task:
      en: A king is hard to beat. Be brave and turn a hidden card.
      nb: En konge er vond å slå. Vær modig og snu et hemmelig kort.
    goal: {turned: {by: vandtia.hidden-cards}}
  - task:
      en: Bad luck, you have a hand again! Play a card on 8♣.
      nb: Uflaks, nå har du kort på hånden igjen! Legg et på 8♣.
    goal: {within: {moves: 1, goal: played}}
mistakes:
  - {after: blind 1, try: blind 1, refused: vandtia.hidden-cards}
  - {after: blind 2, try: play 6H, refused: vandtia.equal-or-higher}
solved:
  en: Your last hidden card must wait until your hand is empty again.
  nb: Det siste hemmelige kortet må vente til hånden er tom igjen.
