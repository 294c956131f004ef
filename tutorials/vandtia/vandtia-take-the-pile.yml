game: vandtia
teaches: vandtia.pick-up
position:
  players:
    - {hand: 4C 6D 8S, open: 9D QH KS, hidden: "?x3"}
    - {hand: 9C 3D 5H, open: 8D QC AD, hidden: "?x3"}
  pile: 3S 5S 8H
  burned: "?x31"
opponent: [{when: move, do: 2 play 9C}]
steps:
  - task:
      en: The stock is gone. Can you play, or must you take the pile?
      nb: Trekkbunken er tom. Kan du legge, eller må du ta bunken?
    goal: {within: {moves: 1, goal: played}}
  - task:
      en: Your turn again. What must you do now?
      nb: Din tur igjen. Hva må du gjøre nå?
    goal: picked_up
mistakes:
  - {try: pickup, refused: vandtia.pick-up}
  - {after: play 8S, try: play KS, refused: vandtia.open-cards}
  - {after: play 8S, try: play 6D, refused: vandtia.equal-or-higher}
  - {after: play 8S, try: chance, refused: vandtia.chance}
solved:
  en: You take the pile only when nothing fits. Then the next player starts a new one.
  nb: Du tar bunken bare når ingenting passer. Så starter nestemann en ny.
under:
  free_pickup:
    mistakes:
      - {after: play 8S, try: play KS, refused: vandtia.open-cards}
      - {after: play 8S, try: play 6D, refused: vandtia.equal-or-higher}
    solved:
      en: When nothing fits, you must take the pile. With your rules, you also may when a card fits.
      nb: Når ingenting passer, må du ta bunken. Med reglene deres kan du ta den ellers også.
