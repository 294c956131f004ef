kind: predict
game: vandtia
teaches: vandtia.reverse
position: {fill: true, players: [{hand: JH JD AS, open: 6S 9C QS}, {}, {}, {}], pile: 2S}
ask: turn
moves: [play JH JD]
task:
  en: You play J♥ and J♦ together. Who is next?
  nb: Du legger J♥ og J♦ sammen. Hvem sin tur er det da?
solved:
  en: With no card that turns the direction, the player on your left is next.
  nb: Når ingen kort snur retningen, går turen til den som sitter til venstre for deg.
under:
  reverse:joker:
    position: {fill: true, players: [{hand: JOKER JOKER AS, open: 6S 9C QS}, {}, {}, {}], pile: 2S}
    moves: [play JOKER JOKER]
    task:
      en: You play both jokers together. Who is next?
      nb: Du legger begge jokerne sammen. Hvem sin tur er det da?
    solved: &solved
      en: One play turns the direction once, however many cards it has.
      nb: Retningen snur bare én gang, uansett hvor mange kort du legger sammen.
  reverse:
    position: {fill: true, players: [{hand: XH XD AS, open: 6S 9C QS}, {}, {}, {}], pile: 2S}
    moves: [play XH XD]
    task:
      en: You play X♥ and X♦ together. Who is next?
      nb: Du legger X♥ og X♦ sammen. Hvem sin tur er det da?
    solved: *solved
