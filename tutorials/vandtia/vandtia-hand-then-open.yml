game: vandtia
teaches: vandtia.open-cards
position:
  players:
    - {hand: 6C, open: 4D 9S KH, hidden: "?x3"}
    - {hand: JD 3C 4S, open: 8D QS AH, hidden: "?x3"}
  pile: 3S 5H
  burned: "?x34"
opponent: [{when: move, do: 2 play JD}]
steps:
  - task:
      en: The stock is gone. Only one of your cards may go now. Play it!
      nb: Trekkbunken er tom. Bare ett kort kan legges nå. Legg det!
    goal: {within: {moves: 1, goal: {played: {from: hand-1}}}}
  - task:
      en: Your turn again. Which card may you play now?
      nb: Din tur igjen. Hvilket kort kan du legge nå?
    goal: {within: {moves: 1, goal: {played: {from: open-1}}}}
mistakes:
  - {try: play KH, refused: vandtia.open-cards}
  - {after: play 6C, try: play 9S, refused: vandtia.equal-or-higher}
  - {after: play 6C, try: blind 1, refused: vandtia.hidden-cards}
solved:
  en: First your hand, then your open cards. They must fit, just as before.
  nb: Først hånden, så de åpne kortene. De må passe, akkurat som før.
