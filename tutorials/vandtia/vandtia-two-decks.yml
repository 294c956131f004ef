kind: predict
game: vandtia
teaches: vandtia.setup
seats: 6
seed: 6
ask: choices
choices:
  - text: {en: One deck, nb: Én kortstokk}
    if: {count: {zone: stock, is: 0}}
  - text: {en: Two decks, nb: To kortstokker}
    if: {count: {zone: stock, is: 50}}
  - text: {en: Three decks, nb: Tre kortstokker}
    if: {count: {zone: stock, is: 102}}
task:
  en: Six players get nine cards each. How many decks do you need?
  nb: Seks spillere skal ha ni kort hver. Hvor mange stokker må til?
solved:
  en: Six times nine is 54, and a deck has only 52 cards.
  nb: Seks ganger ni er 54, og en kortstokk har bare 52 kort.
under:
  jokers:
    choices:
      - text: {en: One deck, nb: Én kortstokk}
        if: {count: {zone: stock, is: 0}}
      - text: {en: Two decks, nb: To kortstokker}
        if: {count: {zone: stock, is: 54}}
      - text: {en: Three decks, nb: Tre kortstokker}
        if: {count: {zone: stock, is: 108}}
    solved:
      en: Six times nine is 54. Even with its jokers, one deck would leave no stock.
      nb: Seks ganger ni er 54. Selv med jokere ville én stokk ikke gitt noen trekkbunke.
