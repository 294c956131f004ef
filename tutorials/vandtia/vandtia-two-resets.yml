game: vandtia
teaches: vandtia.two
position:
  fill: true
  players: [{hand: 2C 3D 8S, open: JC QD QH}, {}]
  stock: "?x29 5D 6H"
  pile: 4H 6S 9H
task:
  en: Get rid of 3♦. Another card can help!
  nb: Bli kvitt 3♦. Et annet kort kan hjelpe deg!
goal: {played: {card: 3D}}
mistakes: [{try: play 3D, refused: vandtia.equal-or-higher}]
solved:
  en: A two goes on anything. Then you go again, with any card.
  nb: Toeren passer på alt. Så legger du et kort til, og da passer alle.
under:
  two_plays_again:off:
    position:
      fill: true
      players: [{hand: 2C 5D 8S, open: JC QD QH}, {hand: 4S 6D JH}]
      stock: "?x29 4D 6H"
      pile: 4H 6S 9H
    opponent: [{when: move, do: 2 play 4S}]
    steps:
      - task:
          en: Play your two, and see who goes next.
          nb: Legg toeren, og se hvem som legger etterpå.
        goal: {within: {moves: 1, goal: {played: {card: 2C}}}}
      - task:
          en: The other player went next. Now get rid of 5♦!
          nb: Turen gikk til motspilleren. Nå kan du bli kvitt 5♦!
        goal: {played: {card: 5D}}
    mistakes: [{try: play 5D, refused: vandtia.equal-or-higher}]
    solved:
      en: A two goes on anything. With your rules the next player follows it, with any card.
      nb: Toeren passer på alt. Med reglene deres går turen videre, og da passer alle kort.
  see_through:3:
    position:
      fill: true
      players: [{hand: 2C 4D 8S, open: JC QD QH}, {}]
      stock: "?x29 5D 6H"
      pile: 4H 6S 9H
    task:
      en: Get rid of 4♦. Another card can help!
      nb: Bli kvitt 4♦. Et annet kort kan hjelpe deg!
    goal: {played: {card: 4D}}
    mistakes: [{try: play 4D, refused: vandtia.equal-or-higher}]
