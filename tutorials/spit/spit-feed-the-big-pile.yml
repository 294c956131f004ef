game: spit
teaches: spit.slap
position:
  players:
    - layout: [9D, "", 7H, "", 8S]
      reserve: "?x8"
    - layout: [2C, QH, "? 4S", "? KD", "?x2 AC"]
      reserve: "?x8"
  centre: ["?x3 8C", "?x19 6D"]
steps:
  - task:
      en: Empty your row, but put nothing on the small pile.
      nb: Tøm raden din, men ikke legg noe på den lille bunken.
    goal: {all: [{played: {times: 3}}, {never: {played: {to: centre-1}}}]}
  - task:
      en: Now slap the pile that you kept small.
      nb: Slå nå på bunken du holdt liten.
    goal: {all: [{claimed: {from: centre-1}}, {never: {claimed: {from: centre-2}}}]}
mistakes:
  - {try: play 9D 2, refused: spit.one-rank}
solved:
  en: Only 12 cards left! All that you put on the big pile went to the other player.
  nb: Bare 12 kort igjen! Alt du la på den store bunken, fikk motspilleren.
