kind: example
game: vandtia
teaches: vandtia.last-card
rules: {play_to_last: false, two_plays_again: true, finish_on_special: false}
position:
  players: [{hand: 2D 4C 9S 9H JC}, {hidden: AH}]
  pile: 6S 8D
  burned: "?x44"
  turn: 2
reveal: [hand-2]
task:
  en: You have five cards against one. Can you still win?
  nb: Du har fem kort mot ett. Kan du fortsatt vinne?
solved:
  en: You saved the two for trouble, and a plain card for last.
  nb: Du sparte toeren til det knep, og et vanlig kort til slutt.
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
  - do: 1 play 2D
    say:
      en: A two goes even on an ace.
      nb: En toer kan legges til og med på et ess.
  - do: 1 play JC
