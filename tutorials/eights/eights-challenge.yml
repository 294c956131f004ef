game: eights
teaches: eights.eight
position:
  players: [{hand: 8S JH 6H 9D 6D 4C}, {hand: 8D QC 2H 6S}]
  stock: "?x36 3C KD 10S"
  pile: 5S 5C 9C
opponent:
  - &first {when: move, do: 2 play 8D C}
  - &second {when: move, do: 2 play QC}
  - &third {when: move, do: 2 play 2H}
  - {when: move, do: [2 draw, 2 draw, 2 draw, 2 pass]}
  - &last {when: move, do: 2 play 6S}
steps:
  - task:
      en: Change the suit, but save your eight.
      nb: Skift farge, men spar åtteren.
    goal: {within: {moves: 1, goal: {played: {card: 9D}}}}
  - task:
      en: An eight! Answer it, and still save your own.
      nb: En åtter! Legg et kort, men spar fortsatt din egen.
    goal: {within: {moves: 1, goal: {played: {card: 4C}}}}
  - task:
      en: Now change to the suit that you have most of.
      nb: Vri til den fargen du har mest av.
    goal: {within: {moves: 1, goal: {named: {suit: H}}}}
  - task:
      en: Play one card, and keep two that fit on each other.
      nb: Legg ett kort, og behold to som passer på hverandre.
    goal: {within: {moves: 1, goal: {played: {card: JH}}}}
  - task:
      en: Two cards left. Win without drawing!
      nb: To kort igjen. Vinn uten å trekke!
    goal: {within: {moves: 2, goal: won}}
mistakes:
  - {after: play 9D, try: play 6D, refused: eights.eight}
  - {after: [play 9D, play 4C], try: play JH, refused: eights.match}
solved:
  en: Six cards, and you never had to draw. Now find a deck and a friend!
  nb: Seks kort uten å trekke en eneste gang! Nå er du klar for ekte kort.
under:
  draw_limit:1:
    opponent: [*first, *second, *third, {when: move, do: [2 draw, 2 pass]}, *last]
  draw_limit:off:
    position:
      players: [{hand: 8S JH 6H 9D 6D 4C}, {hand: 8D QC 2H 6S}]
      stock: "?x36 KH KD 10S"
      pile: 5S 5C 9C
    opponent: [*first, *second, *third, {when: move, do: [2 draw, 2 draw, 2 draw, 2 play KH]}, *last]
