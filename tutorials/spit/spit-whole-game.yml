kind: example
game: spit
teaches: spit.win
rules: {same_rank: false}
seed: 6454
task:
  en: Follow a whole game, from the deal to the win.
  nb: Følg et helt spill, fra kortene er delt ut til du har vunnet.
steps:
  - do: 1 flip
    say:
      en: You have 26 cards each. Look for one up or one down.
      nb: Dere har 26 kort hver. Se etter ett hakk opp eller ned.
  - do: [1 play 4H 1, 1 play 5D 1]
    say:
      en: Now you are both stuck.
      nb: Nå står begge fast.
  - do: 1 flip
    say:
      en: One card from each reserve gets you going again.
      nb: Ett kort fra hver reservebunke, så er dere i gang igjen.
  - do: [1 play QD 1, 1 play KD 1]
    say:
      en: A long run begins.
      nb: Her begynner en lang rekke.
  - do: [1 play AD 1, 1 play 2S 1]
    say:
      en: King, ace, two!
      nb: Konge, ess, toer!
  - do: [1 play 3S 1, 1 play 4C 1]
    say:
      en: No need to wait for a turn.
      nb: Du venter ikke på tur.
  - do: [1 play 5H 1, 1 play 6D 1]
  - do: 1 shift JS 1
    say:
      en: An empty place! And there is the seven you need.
      nb: En tom plass! Der kom sjueren du trengte.
  - do: [1 play 7S 1, 1 play 8C 1]
    say:
      en: All on one pile, so the other stays small.
      nb: Alt på én bunke, så den andre holder seg liten.
  - do: [1 play 9H 1, 1 play 10H 1, 1 play JS 1]
  - do: 1 claim 2
    say:
      en: You have only 11 cards left.
      nb: Du har bare 11 kort igjen.
  - do: 1 flip
    say:
      en: You have no reserve, so there is just one centre pile.
      nb: Du har ingen reservebunke, så det blir bare én midtbunke.
  - do: [1 play 2D 2, 1 play 3H 2, 1 play 4D 2]
  - do: 2 play 3D 2
    say:
      en: The other player wakes up! Then you are both stuck.
      nb: Motspilleren våkner! Så står begge fast.
  - do: 2 flip 2
    say:
      en: Only the other player has a reserve to turn from.
      nb: Bare motspilleren har en reservebunke å snu fra.
  - do: [1 play AS 2, 1 play KS 2]
    say:
      en: The ace works downwards too.
      nb: Fra ess kan du også gå ned til konge.
  - do: 1 shift 6C 1
    say:
      en: Nothing fits, so you wait.
      nb: Ingen kort passer, så du venter.
  - do: 2 play QC 2
    say:
      en: That queen lets you in.
      nb: Takket være damen kan du legge igjen.
  - do: [1 play JH 2, 1 play 10C 2, 1 play JD 2]
  - do: 2 flip 2
    say:
      en: Still nothing fits, for either of you.
      nb: Fortsatt kan ingen av dere legge.
  - do: 2 flip 2
    say:
      en: That one helps!
      nb: Det hjalp!
  - do: [1 play 6C 2, 1 play 7D 2]
    say:
      en: One card left. You need a six or an eight.
      nb: Ett kort igjen. Du trenger en sekser eller en åtter.
  - do: 2 play 8S 2
    say:
      en: Thank you very much!
      nb: Tusen takk!
  - do: 1 play 7H 2
    say:
      en: Your row is empty, so you take nothing.
      nb: Raden din er tom, så du slipper å ta noe.
  - do: 2 claim 2
solved:
  en: From 26 cards to 11, and from 11 to none!
  nb: Fra 26 kort til 11, og fra 11 til ingen!
