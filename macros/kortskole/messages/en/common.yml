# What the engine says in every game. A game's own file may replace any key.
card: "{rank} of {suit}"
list: "{others} and {last}"
suits: {spades: spades, hearts: hearts, diamonds: diamonds, clubs: clubs}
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
players:
  reader: you
  opponent: the other player
  numbered: "player {number}"
nameplate: {you: You, other: "Player {seat}"}
statuses: {stuck: Stuck, turn: {you: Your turn, other: Their turn}, ready: Ready, out: Out}

zones:
  deck: the deck
  hand: {you: your hand, other: "{who}'s hand"}
  centre: "centre pile {number}"
labels: {deck: Deck, hand: Hand, centre: Centre}
holds: {one: "{zone}, 1 card", many: "{zone}, {count} cards"}
holds_nothing: "{zone}, empty"
buttons:
  wait: I can't play
  check: Check
  take_back: Take one back

refusals:
  game_over: The game is over. No more moves!
  not_yours: "{card} is not yours to play."
  does_not_fit: "{card} can't go on {top}."
  same_rank: "{card} can't go on {top}. They have the same rank."
  can_play:
    you: Not yet! You still have a card that fits.
    other: "Not yet! {Who} can still play."
events:
  played: {you: "You play {cards} on {top}.", other: "{who} plays {cards} on {top}."}
  won: {you: You win!, other: "{who} wins."}

house_rule:
  allows_on: "With the house rule “{name}”, this move is allowed."
  allows_off: "Without the house rule “{name}”, this move is allowed."

tutor:
  out_of_reach: That is allowed, but now the goal is out of reach. Try Undo.
  unlucky: Bad luck with the cards! You did nothing wrong. Try Undo.
  raced: "{who} got there first with {card}. That's no mistake. Look again!"
  not_stuck: No need to wait. You still have a move!
  nobody_moves: The other player has no card to play either.
  opponent_still: The other player is not moving in this lesson.
  waited: You wait.
  finished: That's the end of this game.
  take_over: The cards are yours. Play the game to its end!
  take_over_solved: You played it to the end. Well done!
hints:
  rule: "Remember this rule:"
  card: "Look at {cards}."
  zone: "Look at {zone}."
  button: Look at the buttons on the table.
  move: {tap: "Tap {zone}.", carry: "Move {cards} to {target}.", button: "Press “{label}”."}
  swap: "Move {cards} to {onto}."
  carry_unseen: "Move a card from {zone} to {target}."
  none: From here the goal is out of reach. Try Undo or Start again.
dealing:
  dealt: {one: "{zone}: 1 card.", many: "{zone}: {count} cards."}
  wrong: {one: "{zone}: 1 card. It should be {wanted}.", many: "{zone}: {count} cards. It should be {wanted}."}
  deck_empty: The deck is empty. Press Check, or take a card back.
  nothing_to_take: There is no card to take back yet.
  solution: {one: "Deal 1 card to {zone}.", many: "Deal {count} cards to {zone}."}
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
  opening: Press Forward to see the first move.
