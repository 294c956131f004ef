kind: example
game: vandtia
teaches: vandtia.win
rules: {sevens_reset: false, four_across_turns: true}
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
under:
  two_plays_again:off no_chance lower:7 see_through:3 play_to_last: &palace
    rules: {}
    seed: 402
    solved: &lucky
      en: All three hidden cards fitted. What a finish!
      nb: Alle de tre hemmelige kortene passet. For en avslutning!
    steps:
      - do: 1 ready
        say:
          en: Your low cards are in your hand already.
          nb: Du har allerede lave kort på hånden.
      - do: [2 swap AH 4D, 2 swap QC 9C, 2 ready]
      - do: 2 play 4D
      - do: 1 play 5C
        say:
          en: Play low, and draw up to three.
          nb: Legg lavt, og trekk til du har tre.
      - do: 2 play 5H
        say:
          en: The same rank is high enough.
          nb: Samme valør er høyt nok.
      - do: 1 play 6S
      - do: 2 play 9S 9C
        say:
          en: Two cards out, two cards in.
          nb: To kort ut, to kort inn.
      - do: 1 play JH JD
      - do: 2 play QH
      - do: 1 play AD
      - do: 2 play 3S
        say:
          en: The three is see-through, so the ace still counts.
          nb: Treeren er gjennomsiktig, så esset gjelder fortsatt.
      - do: 1 play 2S
        say:
          en: A two gets you out of it, and the turn passes.
          nb: Toeren redder deg, og turen går videre.
      - do: 2 play 4S
      - do: 1 play 7S
        say:
          en: A seven! Those two nines are too high now.
          nb: En sjuer! Nå er de to nierne for høye.
      - do: 2 play 10H
        say:
          en: But a ten goes on anything.
          nb: Men tieren passer på alt.
      - do: 2 play 8C
      - do: 1 play 8D
      - do: 2 play 9H 9D
      - do: 1 play KS
      - do: 2 play KH
      - do: 1 play 2H
      - do: 2 play 7D 7C
        say:
          en: Now it is you who must go lower.
          nb: Nå er det du som må legge lavere.
      - do: 1 play 5D
        say:
          en: After your five, play goes up again.
          nb: Etter femmeren din går det oppover igjen.
      - do: 2 play 8S
      - do: 1 play 3H
        say:
          en: Your three keeps both tens safe.
          nb: Med treeren får du spart begge tierne.
      - do: 2 play AS
      - do: [1 play 10S, 1 play 5S]
      - do: 2 play 6C
      - do: 1 play QS
      - do: 2 play 2C
      - do: 1 play KC
        say:
          en: You draw the last card in the stock.
          nb: Du trekker det siste kortet i trekkbunken.
      - do: 2 pickup
        say:
          en: Nothing was high enough for your king.
          nb: Ingen kort var høye nok for kongen din.
      - do: 1 play AC
      - do: 2 play 2C
      - do: [1 play 10D, 1 play 10C]
        say:
          en: Your hand is empty, and you still go again.
          nb: Hånden er tom, og det er fortsatt din tur.
      - do: 1 play 8H
        say:
          en: The open cards come next.
          nb: Nå står de åpne kortene for tur.
      - do: 2 play JS
      - do: 1 play JC
      - do: 2 play QS
      - do: 1 play 2D
        say:
          en: Only your hidden cards are left.
          nb: Nå har du bare de hemmelige kortene igjen.
      - do: 2 play 4H 4C
      - do: 1 blind 1
        say:
          en: A hidden seven has its power too.
          nb: En hemmelig sjuer virker som vanlig.
      - do: 2 play 5S
      - do: 1 blind 1
        say:
          en: One to go. Cross your fingers!
          nb: Ett igjen. Kryss fingrene!
      - do: 2 play 6C
      - do: 1 blind 1
  two_plays_again:off no_chance lower:7 see_through:3: *palace
  two_plays_again:off play_to_last: &idiot
    rules: {sevens_reset: false}
    seed: 162
    solved: *lucky
    steps:
      - do: [1 swap QS 4D, 1 ready]
        say:
          en: The queen can wait on the table. The four is best played early.
          nb: Damen kan vente på bordet. Fireren er det lurt å legge tidlig.
      - do: 2 ready
      - do: 1 play 4S 4D
        say:
          en: Two cards out, two cards in.
          nb: To kort ut, to kort inn.
      - do: 2 play 6H
      - do: 1 play 7H
      - do: 2 play 7C
        say:
          en: The same rank is high enough.
          nb: Samme valør er høyt nok.
      - do: 1 play 9C
      - do: 2 play 9S
      - do: 1 play JH
      - do: 2 play KS
      - do: 1 play KC
      - do: 2 play AH
      - do: 1 play AD
        say:
          en: Ace on ace. You save your two for later.
          nb: Ess på ess. Du sparer toeren til senere.
      - do: 2 play 2S
        say:
          en: A two goes on anything, and the turn passes.
          nb: Toeren passer på alt, og turen går videre.
      - do: 1 play 8S
      - do: 2 chance
        say:
          en: Nothing was high enough, but the chance pays off.
          nb: Ingen kort var høye nok, men sjansekortet passer.
      - do: 1 play 2D
      - do: 2 play 3S
        say:
          en: Your two made room for a low card.
          nb: Etter toeren din passer et lavt kort.
      - do: 1 play 5S
      - do: 2 play 5H 5C
      - do: 1 play 9D
      - do: 2 play 10S
        say:
          en: Twenty-two cards leave the game.
          nb: Tjueto kort er ute av spillet.
      - do: 2 play 3H
      - do: 1 play 8H
      - do: 2 play AS
      - do: [1 play 10D, 1 play QC]
        say:
          en: A ten goes even on an ace.
          nb: En tier kan legges til og med på et ess.
      - do: 2 chance
        say:
          en: This time the chance is no help.
          nb: Denne gangen hjelper ikke sjansen.
      - do: 1 play 3C
        say:
          en: An empty pile is the place for your worst card.
          nb: Når bunken er tom, kan du bli kvitt det dårligste kortet ditt.
      - do: 2 play 4C
      - do: 1 play 5D
      - do: 2 play 6C
      - do: 1 play 6D
      - do: 2 play 7S
      - do: 1 play JD
      - do: 2 play QC
        say:
          en: The stock is used up.
          nb: Nå er trekkbunken tom.
      - do: 1 play 2C
      - do: 2 play 6S
      - do: [1 play 10C, 1 play 4H]
      - do: 2 play 7D
      - do: 1 play JS
        say:
          en: With your hand empty, the open cards come next.
          nb: Når hånden er tom, står de åpne kortene for tur.
      - do: 2 pickup
      - do: 1 play QS QH
        say:
          en: There is the queen that you put aside!
          nb: Der er damen du la til side!
      - do: 2 pickup
        say:
          en: Only your hidden cards are left.
          nb: Nå har du bare de hemmelige kortene igjen.
      - do: 1 blind 1
      - do: 2 play 8D
      - do: 1 blind 1
        say:
          en: One to go. Cross your fingers!
          nb: Ett igjen. Kryss fingrene!
      - do: 2 play 4H
      - do: 1 blind 1
  two_plays_again:off: *idiot
  play_to_last:
    solved:
      en: Three hidden cards in one turn, and the other player is the last one left!
      nb: Tre hemmelige kort på én tur, og motspilleren ble sistemann!
