kind: predict
game: vandtia
teaches: vandtia.skip
position: {fill: true, players: [{hand: 8H 8D AS, open: 6S 9C QS}, {}, {}, {}], pile: 2S}
ask: turn
moves: [play 8H 8D]
task:
  en: You play 8♥ and 8♦ together. Who is next?
  nb: Du legger 8♥ og 8♦ sammen. Hvem sin tur er det da?
solved:
  en: With no card that skips, the turn goes to the next player as usual.
  nb: Når ingen kort hopper over noen, går turen til nestemann som vanlig.
under:
  skip:joker:
    position: {fill: true, players: [{hand: JOKER JOKER AS, open: 6S 9C QS}, {}, {}, {}], pile: 2S}
    moves: [play JOKER JOKER]
    task:
      en: You play both jokers together. Who is next?
      nb: Du legger begge jokerne sammen. Hvem sin tur er det da?
    solved: &solved
      en: Each card skips one player, so two cards skip two.
      nb: Hvert kort hopper over én spiller, så to kort hopper over to.
  skip:
    position: {fill: true, players: [{hand: XH XD AS, open: 6S 9C QS}, {}, {}, {}], pile: 2S}
    moves: [play XH XD]
    task:
      en: You play X♥ and X♦ together. Who is next?
      nb: Du legger X♥ og X♦ sammen. Hvem sin tur er det da?
    solved: *solved
