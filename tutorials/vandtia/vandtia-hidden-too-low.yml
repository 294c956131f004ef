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
      en: The top card is hard to beat. What must you do?
      nb: Toppkortet er vanskelig å slå. Hva må du gjøre?
    goal: {turned: {by: vandtia.hidden-cards}}
  - task:
      en: Bad luck! Now it is your turn again. What may you play?
      nb: Uflaks! Nå er det din tur igjen. Hva kan du legge?
    goal: {within: {moves: 1, goal: played}}
mistakes:
  - {try: pickup, refused: vandtia.hidden-cards}
  - {after: blind 1, try: blind 1, refused: vandtia.hidden-cards}
  - {after: blind 2, try: play 6H, refused: vandtia.equal-or-higher}
solved:
  en: Your last hidden card must wait until your hand is empty again.
  nb: Det siste hemmelige kortet må vente til hånden er tom igjen.
under:
  hidden_must_beat:
    position:
      players:
        - {hidden: KS KD}
        - {hand: 8C 9D JH, open: 9H QS AH, hidden: "?x3"}
      pile: 6H KC
      burned: "?x39"
    mistakes: [{after: blind 1, try: blind 1, refused: vandtia.hidden-cards}]
    solved:
      en: With your rules, a hidden king is not enough on a king. Now empty your hand again.
      nb: Med reglene deres holder ikke en hemmelig konge på en konge. Nå må du tømme hånden igjen.
