kind: example
game: spit
teaches: spit.slap
position:
  players:
    - layout: [4S, 9H 7C, 5D, 10C, JS]
      reserve: "?x7 QS"
    - layout: [6H, 2S, 4C, 3H, 5C]
      reserve: "?x7 8D"
  centre: ["?x14 3D", "?x9 KC"]
task:
  en: See how a round is won.
  nb: Se hvordan du vinner en runde.
steps:
  - do: 1 play 4S 1
    say:
      en: That leaves an empty place.
      nb: Da blir det en tom plass.
  - do: 1 shift 7C 1
    say:
      en: Now you can see all your cards.
      nb: Nå ser du alle kortene i raden din.
  - do: 1 play 5D 1
    say:
      en: You have no six. You must wait.
      nb: Du har ingen sekser, så du må vente.
  - do: 2 play 6H 1
    say:
      en: Just the card you needed!
      nb: Akkurat det kortet du trengte!
  - do: 1 play 7C 1
    say:
      en: Now you are both stuck.
      nb: Nå står begge fast.
  - do: 1 flip
    say:
      en: Your last three cards could go on either pile. Which is best?
      nb: De tre siste kortene passer på begge bunkene. Hvilken er best?
  - do: 1 play JS 1
    say:
      en: The big one! You want to keep the other pile small.
      nb: Den store! Du vil at den andre skal være liten.
  - do: [1 play 10C 1, 1 play 9H 1]
  - do: 1 claim 2
solved:
  en: You have 18 cards now, and the other player has 34.
  nb: Nå har du 18 kort, og motspilleren har 34.
