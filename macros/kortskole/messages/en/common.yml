# What the engine says in every game. A game's own file may replace any key.
card: "{rank} of {suit}"
joker: a joker
jokers: "{count} jokers"
list: "{others} and {last}"
suits: {spades: spades, hearts: hearts, diamonds: diamonds, clubs: clubs, none: no suit}
ranks:
  two: two
  three: three
  four: four
  five: five
  six: six
  seven: seven
  eight: eight
  nine: nine
  ten: ten
  jack: jack
  queen: queen
  king: king
  ace: ace
  joker: joker
players:
  reader: you
  to_reader: you
  opponent: the other player
  numbered: "player {number}"
result: {won: {you: You win!, other: "{who} wins"}, drawn: Nobody wins, shared: A shared win}
statuses: {stuck: Stuck, turn: {you: Your turn, other: Their turn}, ready: Ready, out: Out}

zones:
  deck: the deck
  hand: {you: your hand, other: "{who}'s hand"}
  centre: "centre pile {number}"
  stock: the stock
  pile: the pile
  trick: the trick
  cards: the cards to choose from
  found: the cards you have found
labels: {deck: Deck, hand: Hand, centre: Centre, stock: Stock, pile: Pile, trick: Trick}
played_by: {you: "your card in {zone}", other: "{who}'s card in {zone}"}
facts: {clockwise: {with: Clockwise, without: Anticlockwise}}
choose: {any: Choose one, cancel: Take it back}
holds: {one: "{zone}, 1 card", many: "{zone}, {count} cards"}
holds_nothing: "{zone}, empty"
buttons:
  wait: I can't play
  check: Check
  take_back: Take one back

refusals:
  game_over: The game is over. No more moves!
  not_your_turn: "It's not your turn. Wait for {who}."
  not_yours: "{card} is not yours to play."
  does_not_fit: "{card} can't go on {top}."
  same_rank: "{card} can't go on {top}. They have the same rank."
  can_play:
    you: Not yet! You still have a card that fits.
    other: "Not yet! {Who} can still play."
events:
  played: {you: "You play {cards}.", other: "{who} plays {cards}."}
  drew:
    you: "You draw {cards}."
    other: "{who} draws {cards}."
    unseen: {one: "{who} draws a card.", many: "{who} draws {count} cards."}
  passed: {you: "You can't move, so you pass.", other: "{who} can't move, and passes."}
  waited: You wait.
  won: {you: You win!, other: "{who} wins."}
  lost: {you: You lose., other: "{who} loses."}
  blocked: Nobody can move. It's a draw.
# Several events of one kind in a row, by one player.
runs:
  played: {you: "You play {cards}.", other: "{who} plays {cards}."}
  drew: {you: "You draw {cards}.", other: "{who} draws {cards}.", unseen: "{who} draws {count} cards."}

house_rule:
  allows_on: "Allowed with the house rule “{name}”."
  allows_off: "Allowed without the house rule “{name}”."
  imposed_on: "This task is played with the house rule “{name}”."
  imposed_off: "Your house rule “{name}” is set aside in this task."
  valued: "{name}: {value}"
  value_off: "Off"

would_fit: "These would fit: {ranks}."

tutor:
  out_of_reach: That is allowed, but now the goal is out of reach. Try Undo.
  unlucky: Bad luck! You did nothing wrong, but the goal is out of reach. Try Undo.
  raced: Too quick for you! That's no mistake.
  not_stuck: No need to wait. You still have a move!
  nobody_moves: Nobody else can move either.
  no_wait: "No need to wait. {do}"
  right: Right!
hints:
  look: "Look at {at}."
  look_at_button: "Look at the button “{label}”."
  look_at_buttons: Look at the buttons on the table.
  tap: "Tap {zone}."
  carry: "Move {cards} to {to}."
  carry_top: "Move a card from {zone} to {to}."
  press: "Press “{label}”."
  pick: "Tap {cards}, then press “{label}”."
  choose: "{do} Then choose {choice}."
  none: From here the goal is out of reach. Try Undo or Start again.
dealing:
  dealt: {one: "{zone}: 1 card.", many: "{zone}: {count} cards."}
  wrong: {one: "{zone}: 1 card. It should be {wanted}.", many: "{zone}: {count} cards. It should be {wanted}."}
  deck_empty: The deck is empty. Press Check, or take a card back.
  nothing_to_take: There is no card to take back yet.
  solution: {one: "{zone}: deal 1 card.", many: "{zone}: deal {count} cards."}
match:
  no_progress: "Nothing has moved on for {count} moves, so you agree on a draw."
  scored: {you: {one: You score 1 point., many: "You score {count} points."}, other: {one: "{who} scores 1 point.", many: "{who} scores {count} points."}}
  won: {you: You win the match!, other: "{who} wins the match."}
  score: "{who}: {count}"
  points: "{count} of {target} points"
  target: "First to {count}"
  gets: {you: "you get {count}", other: "{who} gets {count}"}
  counted: "Points this round: {scores}."
  shared: "{names} share the win."
  target_lowest: "Ends at {count}. Lowest wins"
  to: "{who}: {text}"
  raced: Someone got there first. That's no mistake.
  round_won: {you: You win the round!, other: "{who} wins the round."}
  round_drawn: The round is over, and nobody won it.
  review: Step through your game.
  review_two: Step through the game. “You” are player 1.
  reviewed: That was the whole game.
predict:
  allowed: "Yes"
  refused: "No"
  wrong: Not that one. Look at the cards and try again!
  missed: Nearly! There is another card that fits.
  none_picked: There is a card that fits. Tap it, then press Check.
  fitting: {one: "{cards} fits.", many: "{cards} fit."}
  none_fitting: No card fits.
  answer: "The answer: {choice}"
example:
  opening: Step forward to see the first move.
  take_over: Play the game to its end.
  your_cards: The cards are yours now. Good luck!
  played_out: You played the game to its end.
coach:
  stuck: None of your cards fit, so you are stuck. Wait for a new top card.
  say_stuck: "None of your cards fit, so you are stuck. Press “{label}”."
practice:
  allowed: "Can you {move} now?"
  landed: {you: "You have just played {cards}.", other: "{who} has just played {cards}."}
  fits: "Which cards can you play on {onto} now? Pick them all."
  move: What do the rules let you do now? Do it!
  sequel: "What happens if you {move}?"
  their_sequel: "{news} What happens next?"
  deal: "{zone}: deal the right number of cards."
  deal_marked: Deal the right number of cards to the marked place.
  # A move by its gesture, for a verb that has no words under `carries`, `taps` or `moves`.
  carry: "move {cards} to {onto}"
  tap: "tap {zone}"
  press: "press “{label}”"
  pick: "pick {cards} and press “{label}”"
  in_order: "{move} ({card} first)"
  choosing: "{move} and choose {choice}"
carries: {play: "play {cards} on {onto}"}
goals: {won: Win the game with one move.}
sequels:
  drew: {you: You draw}
  no_drew: You don't draw
  no_won: The game goes on
  won: {you: You win, other: "{who} wins"}
# For a reader who does not know the cards.
meeting:
  names:
    task: "Tap the {rank}. It has {letter} in its corner."
    right: "Yes! {letter} is for {rank}."
    wrong: "That is the {rank}, {letter}. Try another."
    solved: J is the jack, Q the queen, K the king and A the ace.
  order:
    task: Tap the cards in order. Begin with 10, and end with the ace.
    right: "Yes, the {rank}. What comes next?"
    wrong: "The {rank} comes later. Try another."
    solved: After 10 come jack, queen, king and ace. The number or letter is the card's rank.
  suits:
    task: "Tap the card with {suit}: {symbol}"
    right: "Yes! {symbol} is {suit}."
    wrong: "Those are {suit}, {symbol}. Try another."
    solved: Hearts ♥, diamonds ♦, spades ♠ and clubs ♣ are the four suits.
