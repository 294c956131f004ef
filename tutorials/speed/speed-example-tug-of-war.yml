kind: example
game: speed
teaches: speed.no-turns
position:
  fill: true
  players:
    - {hand: 3C 9D 10S JH KD, draw: "?x11 8H 3H 6S 5D"}
    - {hand: QC AH 3S 5C 6H, draw: "?x13 6D 5H"}
  centre: [8C, KS]
  reserves: ["?x4 JS", "?x4 4D"]
reveal: hand-2
task:
  en: Watch two players share the same piles.
  nb: Se hvordan to spillere deler på de samme bunkene.
steps:
  - say:
      en: Here you see both hands. Can you spot your run?
      nb: Her ser du begge hendene. Finner du rekken din?
  - do: [play 9D 1, play 10S 1]
    say:
      en: There are no turns, so you keep going.
      nb: Ingen venter på tur, så du bare fortsetter.
  - do: play JH 1
    say:
      en: Now a queen fits on both piles.
      nb: Nå passer en dame på begge bunkene.
  - do: 2 play QC 1
    say:
      en: Your pile is their pile too! But look at your king.
      nb: Motspilleren kan legge på samme bunke! Men se på kongen din.
  - do: play KD 1
    say:
      en: Their queen was just what you needed.
      nb: Damen var akkurat det du trengte.
  - do: 2 play AH 2
    say:
      en: An ace goes on a king.
      nb: Et ess kan legges på en konge.
  - do: [draw, draw]
    say:
      en: Nothing fits, so you fill your hand.
      nb: Ingenting passer, så du fyller opp hånden.
  - do: [draw, draw]
  - do: [2 draw, 2 draw]
    say:
      en: Two full hands, and no card fits. Both are stuck.
      nb: Begge har fem kort, men ingen av dem passer. Begge står fast.
  - do: flip
    say:
      en: Only now may you turn the reserves.
      nb: Først nå kan dere snu fra reservebunkene.
  - do: [play 5D 2, play 6S 2]
solved:
  en: Play, draw, turn when both are stuck. That is all of Stress!
  nb: Legg, trekk, og snu når begge står fast. Det er hele Stress!
