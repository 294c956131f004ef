# What the referee says in every game. `referee-<game>.yml` may replace any key.
rank:
  one: {two: a two, three: a three, four: a four, five: a five, six: a six, seven: a seven, eight: an eight, nine: a nine, ten: a ten, jack: a jack, queen: a queen, king: a king, ace: an ace, joker: a joker}
  several: {two: twos, three: threes, four: fours, five: fives, six: sixes, seven: sevens, eight: eights, nine: nines, ten: tens, jack: jacks, queen: queens, king: kings, ace: aces, joker: jokers}
either: "{others} or {last}"

questions:
  fits: {short: Does it fit?, title: May I play this card?}
  flip: {short: Turn new cards?, title: May we turn new cards?}
  last: {short: My last card?, title: Can I go out on this?}
  pile: {short: Take the pile?, title: May I take the pile?}
  race: {short: Both at once?, title: We both played. Which card stays?}
  begins: {short: Who begins?, title: Who begins?}
  next: {short: Who is next?, title: Who plays next?}
inputs:
  top: {label: Top card, prompt: Tap the top card of the pile.}
  card: {label: My card, prompt: Tap the card you want to play.}
  tops: {label: Centre, prompt: Tap the top card of each centre pile.}
  first: {label: Came first, prompt: Tap the card that landed first.}
  second: {label: Came last, prompt: Tap the card that landed on top of it.}

answers:
  "yes": Yes!
  "no": No.
  both: Both of you!
  player: "{who}."
  first_and_second: Both stay.
  first: The first card.
  second: The last card.
  neither: Neither.
  impossible: That can't be right.
why:
  neighbours: "{card} is one step from {top}."
  ace: The ace is next to both the king and the two.
  same_rank: You have agreed that the same rank fits.
  both_fit: "The first card fits, and {card} fits on {top}."
  no_turns: There are no turns in this game.
  all_stuck: None of these cards fits, so you are both stuck.
  still_fits: "{card} can still be played."
then:
  take_back: Take it back.
  stays: The card stays.
  follows: "Now {ranks} fits there."
  first_and_second: Play on!
  first: The last card goes back to its owner.
  second: The first card goes back to its owner.
  neither: Both cards go back to their owners.
  race: Play as soon as you have a card that fits.
  play_first: Play on until you are both stuck.
  turned: Turn one card from each reserve at the same time.
impossible:
  too_many: "That makes {count} {alike}, but one deck has only {most}."
  too_many_for_decks: "That makes {count} {alike}, but your decks have only {most}."
  card_again:
    one: "You have chosen {card} more than once, but the deck has only one."
    many: "You have chosen {card} too often. There are only {count}."
  card_not_in_deck: "By your rules, {card} is not in the deck."
  rank_not_in_deck: "By your rules, the deck has no {alike}."
house:
  with: "With the house rule “{name}”: {outcome}"
  without: "Without the house rule “{name}”: {outcome}"
  with_value: "With “{name}” set to {value}: {outcome}"
  unchanged: No house rule changes this.
  judged_by: "Your house rules: {rules}."
  "on": "“{name}”"
  valued: "“{name}” set to {value}"
  "off": "“{name}” switched off"
