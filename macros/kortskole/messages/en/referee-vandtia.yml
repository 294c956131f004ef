questions:
  last:
    inputs: {cards: {label: All I have, prompt: "Tap your last card, or all your last cards."}}
  chance: {short: Take a chance?, title: May I take a chance?}
  burn:
    short: Does it burn?
    title: Does this burn the pile?
    inputs: {cards: {label: Played, prompt: Tap each card that is played.}}
  hidden:
    short: Hidden card?
    title: Does my hidden card fit?
    inputs: {card: {prompt: Tap the hidden card that you turned up.}}
  begins:
    inputs: {cards: {label: "Player 1, 2, 3 …", prompt: "Tap each player's lowest hand card, clockwise."}}
    house:
      with: "Among these cards, with the house rule “{name}”: {outcome}"
      without: "Among these cards, without the house rule “{name}”: {outcome}"
  next:
    inputs: {cards: {label: Played, prompt: Tap each card that was played.}}
inputs:
  cards: {label: My cards, prompt: "Tap your hand cards, or else your open cards."}
  decks:
    label: Decks
    prompt: How many decks do you play with?
  lies:
    label: It is
    prompt: Where is your last card?
    options: {seen: In hand or open, hidden: Hidden}
  left:
    label: Left
    prompt: What is left to play with?
    options: {stock: Cards in the stock, table: Only hand and table, nothing: Only my last cards}
  stock:
    label: Stock
    prompt: Are there cards in the stock?
    options: {left: Cards left, gone: Empty}
  lying: {label: Alike on top, prompt: How many of that rank lie together on top?}
  beneath: {label: Under it, prompt: Tap the first card under it that is not see-through.}
  deep: {label: Alike, prompt: How many of that rank lie together under it?}
  players:
    label: Players
    prompt: How many players are still in?
    options: {"6": 6 or more}
  did:
    label: Last move
    prompt: What did the player just do?
    options: {play: Played cards, fourth: Added the fourth of a kind, pile: Took the pile}
answers:
  same: The same player.
  next: The next player.
  heart: Whoever has the heart.
  other_way: "The next player, the other way round."
  after_skip: {one: The player after the next., many: "The player after the next {count}."}
refusals:
  too_low: "{card} is too low to go on {top}."
  under_ace: "{card} can't go on {top}. The ace is highest."
  too_high: "After {top}, the next card must be the same or lower."
  shows_through: "{card} is too low, since {top} shows through."
why:
  on_anything: "{card} goes on anything."
  takes_anything: "Anything goes on {top}."
  empty_pile: Anything goes on an empty pile.
  equal: A card of the same rank fits.
  higher: "{card} is higher than {top}."
  lower: "{card} is lower than {top}, and by your rules it must not be higher."
  see_through: "{card} goes on anything, and {top} still counts."
  nothing_counts: "The pile has only see-through cards, so anything goes."
  skips: "By your rules, {card} skips one player."
  reversed: "By your rules, {card} turns the direction of play."
  only_jokers: "Jokers have no suit, so the first player begins."
  goes_out: "It fits, and you may go out on {card}."
  nothing_fits: None of these cards fits, and there is a stock.
  take:
    pick-up: None of these cards fits, and the stock is empty.
    last-card: You can't go out on the one card you have left.
  run:
    one: It fits, but only a ten or four of a kind burns.
    many: "It fits, but that makes only {count} of a kind. It takes four."
  at_once: It fits, but by your rules only a ten, or four played at once, burns.
  again:
    two: After a two you go again.
    ten: Whoever burns the pile with a ten goes again.
    four-of-a-kind: Whoever completes four of a kind burns the pile and goes again.
    skip: All the others are skipped.
  pile_ends_turn: Taking the pile ends your turn.
  turn_ends: That play ends the turn.
  lowest: "{who} has the lowest card: {card}."
  tie: "Players {numbers} tie, and in a tie hearts is lowest."
then:
  burned: The pile burns.
  put_away: Put the whole pile away.
  picked_up: You take the pile.
  with_the_card: You take the card and the whole pile.
  passed: The pile is empty, so you pass.
  again: You go again.
  next: Then it is the next player's turn.
  skipped: {one: The next player misses a turn., many: Each card makes one player miss a turn.}
  reversed: The direction of play turns.
  until_turned: Play goes that way until it is turned again.
  lower: The next card must be the same or lower.
  pile_stays: Whoever is next plays on the pile as it lies.
  won: If you are the first one out, you win!
  over: The game is over.
  play_on: The others play on until one is left.
  play: Play a card that fits.
  chance: Turn the top card of the stock. If it doesn't fit, you take it and the pile.
  any_card: They may play any card.
  clockwise: The turn goes clockwise.
  lead: They may lead any card.
  no_heart: "If none of those cards is a heart, {who} begins."
  play_alone: "Play {card} on its own."
  pickup: You must take the pile.
  not_as_last: "But you can't go out on {card}."
impossible:
  ten: A ten burns the pile, so it can't stay on top. Put the pile away and choose “Empty”.
  four-of-a-kind: Four of a kind on top have burned the pile already. Put it away and choose “Empty”.
  one_hidden_card: Hidden cards are turned one at a time. Keep only the last one here.
  also_see_through: That card is see-through too. Tap the first one under it that is not.
  could_not_lie: By your rules, those cards can't lie on each other.
under:
  start_from_three:
    questions: {begins: {inputs: {cards: {prompt: "Tap each player's lowest hand card, clockwise. Twos and tens count as high."}}}}
    why:
      lowest: "Twos and tens count as high, so {who} has the lowest card: {card}."
      tie: "Twos and tens count as high. Players {numbers} tie, and in a tie hearts is lowest."
    under:
      jokers:
        questions: {begins: {inputs: {cards: {prompt: "Tap each player's lowest hand card, clockwise. Twos, tens and jokers count as high."}}}}
  no_chance:
    why: {take: {pick-up: "None of these cards fits, and you play with no chance card."}}
  jokers:
    questions: {begins: {inputs: {cards: {prompt: "Tap each player's lowest hand card, clockwise. Jokers count as high."}}}}
    inputs:
      lying: {prompt: How many of that rank lie on top? Count past see-through cards.}
  see_through:
    inputs:
      lying: {prompt: How many of that rank lie on top? Count past see-through cards.}
  reverse:
    then: {clockwise: The turn goes on in the direction of play.}
