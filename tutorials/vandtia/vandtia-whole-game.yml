kind: example
game: vandtia
teaches: vandtia.win
rules:
  sevens_reset: false
  play_to_last: false
  two_plays_again: true
  four_across_turns: true
seed: 83
reveal: [hand-2]
task:
  en: Follow a whole game, from the first swap to the last card.
  nb: Følg et helt spill, fra første bytte til siste kort.
solved:
  en: Three hidden cards in one turn. What a finish!
  nb: Tre hemmelige kort på én tur. For en avslutning!
steps:
  - do: [1 swap AH 4S, 1 ready]
    say:
      en: The ace can wait on the table. The four is best played early.
      nb: Esset kan vente på bordet. Fireren er det lurt å legge tidlig.
  - do: [2 swap AS 8D, 2 ready]
  - do: 1 play 4S
    say:
      en: Start low, and draw up to three.
      nb: Begynn lavt, og trekk til du har tre.
  - do: 2 play 8S 8D
    say:
      en: Two cards out, two cards in.
      nb: To kort ut, to kort inn.
  - do: 1 chance
    say:
      en: Nothing in your hand was high enough for the eight.
      nb: Ingen av håndkortene dine var høye nok for åtteren.
  - do: 2 play 5C
  - do: 1 play 6S 6H 6C
    say:
      en: Three at once! You still hold four, so you draw nothing.
      nb: Tre på en gang! Du har fire igjen, så du trekker ikke.
  - do: 2 play 7D
  - do: 1 play 8S 8D
  - do: 2 play 8H
    say:
      en: The same rank is high enough.
      nb: Samme valør er høyt nok.
  - do: 1 chance
    say:
      en: This time the chance pays off.
      nb: Denne gangen har du flaks.
  - do: 2 play 2D
  - do: 2 play 3C
    say:
      en: The two makes room for a low card.
      nb: Etter toeren passer et lavt kort.
  - do: 1 play 4S 4D
  - do: 2 play 4C
  - do: 1 play 5S 5D
  - do: 2 play 10D
    say:
      en: Seventeen cards leave the game.
      nb: Sytten kort er ute av spillet.
  - do: 2 play 3D
  - do: 1 play 3S 3H
    say:
      en: A low pile is the moment to lose your threes.
      nb: Når bunken er lav, kan du bli kvitt treerne.
  - do: 2 play JS
  - do: 1 play AD
    say:
      en: You save your ten for later.
      nb: Du sparer tieren til senere.
  - do: 2 play 10C
    say:
      en: A ten goes even on an ace.
      nb: En tier kan legges til og med på et ess.
  - do: 2 play 7C
  - do: 1 play 9S 9C
  - do: 2 play JH
  - do: 1 play JD
  - do: 2 play QC
  - do: 1 play KS KC
  - do: 2 play KH
    say:
      en: Three kings on top. Who has the fourth?
      nb: Tre konger på toppen. Hvem har den fjerde?
  - do: 1 play KD
  - do: 1 play QS
    say:
      en: 7♠ was the last card in the stock.
      nb: 7♠ var det siste kortet i trekkbunken.
  - do: [2 play 2S, 2 play 5H]
  - do: 1 play 7S
  - do: [2 play 2C, 2 play JC]
    say:
      en: With the hand empty, the open cards come next.
      nb: Når hånden er tom, står de åpne kortene for tur.
  - do: 1 play AC
  - do: 2 play AS
  - do: [1 play 10H, 1 play 6D]
    say:
      en: Good thing you saved that ten!
      nb: Godt du sparte den tieren!
  - do: 2 play QH
  - do: 1 play AH
    say:
      en: The ace that you put aside at the start!
      nb: Esset du la til side i starten!
  - do: 2 blind 1
    say:
      en: Now that hand must go before the next hidden card.
      nb: Nå må håndkortene bort før neste hemmelige kort.
  - do: [1 play 7H, 2 play 9D]
    say:
      en: Only your hidden cards are left.
      nb: Nå har du bare de hemmelige kortene igjen.
  - do: 1 blind 1
  - do: 1 blind 1
    say:
      en: One to go. Cross your fingers!
      nb: Ett igjen. Kryss fingrene!
  - do: 1 blind 1
