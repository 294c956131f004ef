kind: example
game: speed
teaches: speed.win
seats: 2
seed: 392
task:
  en: Follow a whole round, from the first card to the last.
  nb: Følg en hel runde, fra første til siste kort.
steps:
  - do: flip
    say:
      en: Both are ready. We watch in slow motion.
      nb: Begge er klare. Vi ser runden i sakte film.
  - do: [play 6D 1, play 7D 1]
    say:
      en: Down, then up again. A run may turn round.
      nb: Ned, og så opp igjen. En rekke kan snu.
  - do: play JC 2
    say:
      en: Both piles are yours to use.
      nb: Du kan bruke begge bunkene.
  - do: [draw, draw, draw]
    say:
      en: Back to five.
      nb: Fem på hånden.
  - do: [2 play QS 2, 2 draw]
  - do: [play KS 2, play QH 2]
    say:
      en: Their queen let your king in.
      nb: Takket være damen fikk du lagt kongen.
  - do: play 6C 1
  - do: [draw, draw, draw]
  - do: [2 play 5S 1, 2 play 4D 1]
    say:
      en: Your six started a run for them!
      nb: Sekseren din ga motspilleren en rekke!
  - do: [2 play 3S 1, 2 draw]
  - do: [2 draw, 2 draw]
  - do: [play 4H 1, draw]
    say:
      en: Now you hold a king and an ace.
      nb: Nå har du både konge og ess.
  - do: [2 play JH 2, 2 play QC 2]
  - do: [2 play 5C 1, 2 draw]
  - do: [2 draw, 2 draw]
    say:
      en: They are stuck, but you need not stop.
      nb: Motspilleren står fast, men ikke du.
  - do: [play KH 2, play AH 2]
    say:
      en: Queen, king, ace!
      nb: Dame, konge, ess!
  - do: play 4C 1
  - do: [draw, draw, draw]
  - do: [2 play 3C 1, 2 play 2C 1]
  - do: [2 draw, 2 draw]
    say:
      en: Can you find three cards to play?
      nb: Finner du tre kort å legge?
  - do: play KC 2
    say:
      en: A king goes on an ace, too.
      nb: En konge kan også legges på et ess.
  - do: [play AC 1, play 2D 1]
    say:
      en: And the ace is next to the two.
      nb: Og esset er nabo med toeren.
  - do: [draw, draw, draw]
    say:
      en: Now you are both stuck.
      nb: Nå står begge fast.
  - do: flip
    say:
      en: New top cards. Look quickly!
      nb: Nye toppkort. Passer noe nå?
  - do: [play 8C 2, play 7S 2]
    say:
      en: A ten fitted too, but 8 and 7 make a run.
      nb: En tier passet også, men 8 og 7 er en rekke.
  - do: play 4S 1
  - do: [draw, draw]
    say:
      en: Your draw pile is gone, but you are stuck.
      nb: Trekkbunken er tom, men du står fast.
  - do: [2 play 8H 2, 2 play 9H 2]
    say:
      en: You wait while they play on.
      nb: Du venter mens motspilleren legger.
  - do: [2 play 10H 2, 2 draw]
  - do: [2 draw, 2 draw]
    say:
      en: Look at that ten. Here is your chance!
      nb: Se på tieren. Her er sjansen din!
  - do: [play 9C 2, play 10C 2]
  - do: play JS 2
    say:
      en: One card left!
      nb: Ett kort igjen!
  - do: [2 play 5D 1, 2 play 6H 1]
    say:
      en: They are catching up. Hurry!
      nb: Motspilleren tar innpå. Skynd deg!
  - do: play 10D 2
solved:
  en: The other player has six cards left. In a match, that is six points to you.
  nb: Motspilleren har seks kort igjen. Teller dere poeng, får du seks.
under:
  victory_call:
    solved:
      en: Now shout “Stress!” and win. The other player has six cards left, which is six points.
      nb: Nå roper du «Stress!» og vinner. Motspilleren har seks kort igjen, og det gir seks poeng.
