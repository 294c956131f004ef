questions:
  draw: {short: May I draw?, title: May I draw a card?}
  pass: {short: May I pass?, title: May I pass?}
  last:
    inputs: {cards: {label: All I have, prompt: "Tap your last card, or all your last cards."}}
  several:
    short: Several at once?
    title: May I play these together?
    inputs: {cards: {label: Played, prompt: Tap the cards in the order you play them.}}
  stock:
    short: Empty stock?
    title: The stock is empty. What now?
    inputs:
      stock:
        label: Under the top card
        prompt: Are there cards under the top card of the pile?
        options: {gone: There are cards, nothing: There are none}
  next: {short: Whose turn?, title: "Who begins, or who is next?"}
  points:
    short: How many points?
    title: How many points is my hand?
    inputs: {cards: {prompt: Tap each card that you have left.}}
inputs:
  suit:
    label: Named
    prompt: Which suit was named with the eight?
    options: {none: None}
  cards: {label: My cards, prompt: Tap every card in your hand.}
  drawn:
    label: Drawn
    prompt: How many cards have you drawn this turn?
    options: {"3": 3 or more}
  stock:
    label: Stock
    prompt: Are there cards in the stock?
    options: {left: Cards left, gone: Empty, nothing: "Empty, 1 card in the pile"}
  did:
    label: Just now
    prompt: What has just happened?
    options: {deal: We dealt, play: A card was played, eight: An eight was played, draw: A card was drawn, pass: A player passed}
answers:
  same: The same player.
  next: The next player.
  shuffle: Shuffle the pile.
  play_on: Play on without it.
  points: {one: 1 point., many: "{count} points."}
refusals:
  draw_with_play: "You can play {card}, so you may not draw."
  pass_with_play: "You can play {card}, so you may not pass."
  draw_first: You must draw before you may pass.
  draw_again: You have not finished drawing.
  barred: By your rules, you can't go out on an eight.
why:
  eight: An eight goes on anything.
  named_suit: "{card} fits, since the suit is now {suit}."
  same_suit: "{card} and {top} have the same suit."
  same_rank: "{card} and {top} have the same rank."
  together: "They have the same rank, and {card} fits."
  goes_out:
    one: "{card} fits, and you may go out on it."
    many: "They have the same rank. Play {card} first, since it fits."
  nothing_fits: None of these cards fits.
  lone_eight: You can't go out on your eight, so you have no card to play.
  free_draw: You have agreed that you may draw even when a card fits.
  free_pass: You have agreed that you may pass once you have drawn, or if there is nothing to draw.
  drawn_enough: You can't play any of these cards, and you have drawn all you may.
  nothing_to_draw: You can't play any of these cards, and there is nothing to draw.
  deal: Agree on who is player 1. Then play goes clockwise.
  did:
    play: Playing a card ends the turn.
    eight: An eight ends the turn, like any other card.
    draw: Drawing does not end the turn.
    pass: A pass ends the turn.
  sum:
    one: "{card} counts {total}."
    many: "{terms} = {total}."
then:
  next: Then it is the next player's turn.
  name: Name the suit that must come next.
  not_as_last: But you can't go out on an eight.
  take_all_back: Take them back.
  reorder: "Play {card} first, and they can go together."
  on_top: "{card} ends on top."
  won: You win! In a match, the others count their cards.
  shuffle: First shuffle the cards under the top card into a new stock.
  draw_one: Draw one card.
  # The keys of these two are the moves that are open to the player.
  do:
    play: Play a card that fits.
    draw: Draw a card.
    pass: Say pass.
    draw_play: Play a card that fits, or draw.
    pass_play: Play a card that fits, or pass.
  after_a_miss:
    play: Then you have a card to play.
    draw: If it doesn't fit, draw again.
    pass: If it doesn't fit, you pass.
    pass_play: Then you may play or pass.
    draw_pass: If it doesn't fit, you may draw again or pass.
    draw_pass_play: Then you may play, draw again or pass.
  top_stays: The top card stays where it is.
  play_or_pass: Whoever can't play passes, until there are cards to shuffle.
  rounds: In a match, each new round is begun by the next player.
  after:
    play: The turn goes clockwise.
    eight: The next card must have the named suit, or be an eight.
    draw: It ends when they play a card or pass.
    pass: The turn goes clockwise.
  values: An eight is 50, a ten, jack, queen or king 10, and an ace 1. The others count their number.
