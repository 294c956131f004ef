game: spit
teaches: spit.own-cards
position:
  fill: true
  players:
    - layout: [9H, "? 2D", KC 6H 5D, "?x3 10S", "?x4 8C"]
    - layout: [7S, "? JH", "?x2 9D", "?x3 2S", "?x4 10C"]
  centre: [4C, QS]
task:
  en: Play three cards. Watch what turns up as you go!
  nb: Legg tre kort. Følg med på hva som dukker opp!
goal: {played: {times: 3}}
mistakes:
  - {try: play JH 2, refused: spit.own-cards}
  - {after: [play 5D 1, play 6H 1], try: play KC 1, refused: spit.one-rank}
solved:
  en: You play only from your own row of piles. The card underneath turns up.
  nb: Du legger bare fra din egen rad med bunker. Så snus kortet under.
