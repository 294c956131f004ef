kind: example
game: eights
teaches: eights.win
rules: {draw_limit: 3}
seed: 1
reveal: [hand-2]
task:
  en: Follow a whole game, from the first card to the last.
  nb: Følg et helt spill, fra første til siste kort.
solved:
  en: The other player named the very suit that you needed!
  nb: Motspilleren vridde til akkurat den fargen du trengte!
steps:
  - do: 1 play 6C
    say:
      en: A club on a club. The eight can wait.
      nb: Kløver på kløver. Åtteren kan vente.
  - do: 2 play 6S
    say:
      en: A six on a six, and now the suit is spades.
      nb: Sekser på sekser, og nå er fargen spar.
  - do: 1 play AS
  - do: 2 play 3S
    say:
      en: High or low makes no difference.
      nb: Det er det samme om kortet er høyt eller lavt.
  - do: 1 play 8S H
    say:
      en: Only the eight fitted. Good thing you saved it!
      nb: Bare åtteren passet. Bra at du sparte den!
  - do: 2 play 10H
  - do: 1 play QH
    say:
      en: One card left.
      nb: Ett kort igjen.
  - do: [2 draw, 2 draw, 2 draw]
    say:
      en: No heart, no queen and no eight.
      nb: Ingen hjerter, ingen dame og ingen åtter.
  - do: 2 pass
    say:
      en: Three cards is the most you draw.
      nb: Ingen trekker mer enn tre kort.
  - do: 1 draw
    say:
      en: Your ace did not fit, but this one does.
      nb: Esset ditt passet ikke, men dette gjør det.
  - do: 1 play 4H
  - do: [2 draw, 2 draw]
  - do: 2 play 8H D
    say:
      en: With four diamonds, that looks clever. But…
      nb: Det ser lurt ut med fire ruter på hånden. Men …
  - do: 1 play AD
