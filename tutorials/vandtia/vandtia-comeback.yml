kind: example
game: vandtia
teaches: vandtia.last-card
position:
  players: [{hand: 4C 9S 9H 10D JC}, {hidden: AH}]
  pile: 6S 8D
  burned: "?x44"
  turn: 2
reveal: [hand-2]
task:
  en: You have five cards against one. Can you still win?
  nb: Du har fem kort mot ett. Kan du fortsatt vinne?
solved:
  en: You saved the ten for trouble, and a plain card for last.
  nb: Du sparte tieren til det knep, og et vanlig kort til slutt.
steps:
  - do: 2 blind 1
    say:
      en: An ace! You are still in the game.
      nb: Et ess! Du er fortsatt med.
  - do: 1 play 4C
    say:
      en: An empty pile is the place for your worst card.
      nb: Når bunken er tom, kan du bli kvitt det dårligste kortet ditt.
  - do: 2 play 6S
  - do: 1 play 9S 9H
    say:
      en: Both nines at once. Now you have two cards each.
      nb: Begge nierne på en gang. Nå har dere to kort hver.
  - do: 2 play AH
    say:
      en: Only 8♦ is left over there. It is now or never!
      nb: Motspilleren har bare 8♦ igjen. Det er nå eller aldri!
  - do: 1 play 10D
    say:
      en: A ten goes even on an ace.
      nb: En tier kan legges til og med på et ess.
  - do: 1 play JC
under:
  finish_on_special play_to_last: &on-an-ace
    position:
      players: [{hand: 4C 9S 9H 10D AC}, {hidden: 5H}]
      pile: 8D KS
      burned: "?x44"
      turn: 2
    solved:
      en: You saved the ten for trouble. With your rules, even an ace may come last.
      nb: Du sparte tieren til det knep. Med reglene deres kan du gå ut på et ess.
    steps:
      - do: 2 blind 1
        say:
          en: Only a five! You are still in the game.
          nb: Bare en femmer! Du er fortsatt med.
      - do: 1 play 4C
        say:
          en: An empty pile is the place for your worst card.
          nb: Når bunken er tom, kan du bli kvitt det dårligste kortet ditt.
      - do: 2 play 5H
      - do: 1 play 9S 9H
        say:
          en: Both nines at once. Now you have two cards each.
          nb: Begge nierne på en gang. Nå har dere to kort hver.
      - do: 2 play KS
        say:
          en: Only 8♦ is left over there. It is now or never!
          nb: Motspilleren har bare 8♦ igjen. Det er nå eller aldri!
      - do: 1 play 10D
        say:
          en: The ten first, so that you go again.
          nb: Tieren først, så får du legge en gang til.
      - do: 1 play AC
  finish_on_special: *on-an-ace
  play_to_last:
    solved:
      en: You saved the ten for trouble, and the other player is the last one left.
      nb: Du sparte tieren til det knep, og motspilleren ble sistemann.
