# Making a task. Only the pages that make or open one fetch these.
# A game's own file may replace or add any but those under `page`, in a section named `making`.
tasks:
  fits: Which cards can you play now? Pick them all.
  turn: "Whose turn is it if you {move}?"
  goal: Find the way to the goal.
  example: Step through the game, and see what happens.
  example_end: That was the last move.
proved:
  predict: "The task holds. The answer: {answer}"
  play: The task holds. It can be solved, and the hints lead all the way.
  example: The example holds. Every move follows the rules.
aims:
  within: {one: "{aim} You have one move.", many: "{aim} You have {count} moves."}
  happens: "Make this happen: “{news}”"
  cards: "Play {cards}."
  plays: {one: Play a card that fits., many: "Play {count} times."}
  together: "Play {count} cards at once."
  empty: "Leave no cards in {zone}."
  top: "Get {cards} on top of {zone}."
  did:
    won: Win the game.
    went_out: Get rid of all your cards.
    drew: Get to draw a card.
    passed: Get to pass.
    turned: Get a new card turned up.
    shuffled: Get the cards shuffled.
    burned: Burn the pile.
    picked_up: Take the pile.
    kept_turn: Get to go again.
    reversed: Turn the order of play round.
    swapped: Swap a card.
    named: Get to name a suit.
    shifted: Move a card to another of your piles.
    uncovered: Uncover a new card.
    round_ended: End the round.
    claimed: Slap a pile.
  caused:
    skipped: Make a player miss a turn.
    passed: Make a player pass.
marks:
  seats: Players
  value: "{value}"
  none: None
  with: "Yes"
  without: "No"
  turn: {name: Whose turn, ways: {swap: Everyone swaps cards}}
  suit: {name: Named suit}
  drawn: {name: Cards drawn this turn}
  clockwise: {name: Order of play}
  started: {name: Play has begun}
  ready: {name: Players who are ready}
  out: {name: Players who are out}
  called: {name: Player who has called}
  lone_pile: {name: The only centre pile}
# By the code of the fault. Those of a table may use its facts, its {zone}, and {who} it belongs to.
faults:
  at_zone: "This table could not come up in the game. Look at {zone}."
  other: This table could not come up in the game. Try other cards, or look under “More about the table”.
  game_over: The game is already over at this table, so there is nothing to ask.
  too_many_moves: A hand has too many cards for a task. Move some away.
  hand_too_big: "There are too many cards in {zone}. Five is the most."
  row_too_long: "There are too many cards in {zone}. Three is the most."
  empty_centre: "There must be a card in {zone}."
  empty_pile: "There must be a card in {zone}."
  no_centre: Play has begun, so there must be a card in a centre pile.
  centre_before_start: Play has not begun, so the centre piles must be empty.
  no_layouts: The round is over when a player's five piles are empty. Put cards in them.
  reserve_without_centre: "There must be a card in {zone}, since its player has a reserve."
  reserve_without_layout: "There must be cards in {zone} before the round begins."
  empty_lone_pile: The only centre pile must have a card.
  nobody_has_cards: Nobody has any cards. Give a player one.
  two_without_cards: Two players have no cards, but the game ends with the first. Give them some.
  suit_without_eight: "A suit is named only with an eight, and the top card is {top}."
  empty_hand_with_stock: "There must be a card in {zone} as long as there is a stock."
  empty_hand_in_swap: "There must be a card in {zone} before play begins."
  not_out: {you: You have no cards. Give yourself one., other: "{Who} has no cards. Give them one."}
  out_with_cards: {you: "You are out, and can't have cards.", other: "{Who} is out, and can't have cards."}
  no_turn: It must be somebody's turn.
  turn_of_player_out: It can't be the turn of a player who is out.
  turn_without_move: It is the turn of a player who has no move. Give the turn to another.
  all_ready: Everyone is ready, so it must be somebody's turn.
  ready_after_swap: Players are ready only before play begins.
  called_without_rule: A player can have called only with that house rule.
  called_with_cards: A player who has called can't have cards.
  unproved: This does not make a task that can be solved. Go back, and change the table or the question.
  unsolvable: This goal cannot be reached from this table. Pick another, or change the table.
  unsolved: The search for a solution took too long. Pick a goal that takes fewer moves.
  hints_fail: The hints can't find the way. The goal takes a guess at a hidden card, or too many moves. Pick another.
  goal_not_met: Your moves no longer meet this goal. Play the solution again.
  solved_at_once: This goal is met before the pupil has moved. Pick another.
  answer_is_hidden: The answer depends on a card that lies face down, so the pupil could only guess. Ask about another move.
  cannot_be_tried: That move can't be shown on the table. Try another.
  nothing_to_play: There are no cards here for the pupil to choose from.
  nobodys_turn: After that move it is nobody's turn. Try another.
  illegal_move: One of the moves is against the rules at this table. Make them again.
  too_large: This is more than a link can hold. Choose a shorter stretch, or write fewer notes.
  too_long: "That is as many moves as there is room for: {count}."
page:
  choose_game: Which game is the task for?
  drafts: Drafts
  made: Your tasks
  untitled: No words yet
  remove: Remove
  removed: Removed.
  bring_back: Bring it back
  kept_here: They are kept in this browser only. A task's link holds all of it, so keep that.
  not_kept: This browser does not keep drafts, so finish the task before you close the tab.
  gone: That draft is not in this browser.
  unreadable: That draft cannot be read.
  failed: Something went wrong. Try again.
  next: Next
  back: Back
  step: "Step {number} of {count}"
  lay: Tap a place, then the cards to put there
  lay_help: The cards that lie face down are dealt for you.
  place: Place
  deck: Cards to put there
  suit: Suit
  chosen: Chosen
  take_out: "Take out {card}"
  lies_in: "{card}, in: {place}"
  count: "Cards: {count}"
  fewer: One card fewer
  more: One card more
  about_table: More about the table
  house_rules: House rules
  deal_anew: Deal the rest anew
  change_table: Change the table
  ask: What do you want to ask?
  ask_fits: Which cards fit?
  ask_fits_about: The pupil picks all that can be played.
  ask_allowed: Is this allowed?
  ask_allowed_about: You make a move, right or wrong.
  ask_turn: Who is next?
  ask_turn_about: You make a move, and the pupil says whose turn it is.
  ask_goal: Reach a goal
  ask_goal_about: You play the solution, and pick the goal.
  ask_example: A worked example
  ask_example_about: A game to step through, with your notes.
  play_allowed: Make the move that you want to ask about
  play_turn: Make the move that comes first
  play_goal: Play the solution
  play_example: Play the game that you want to show
  let_play: Let the others play
  pick_goal: "Pick the goal, or play on:"
  proving: Checking the task …
  story: Choose the stretch, and write notes
  story_step: Step in the game
  story_stretch: "The example has steps {first} to {last} of {count}."
  story_outside: This step is not in the example.
  story_opening: The example begins at this table.
  too_large: This is more than a link can hold. Choose a shorter stretch, or write fewer notes.
  story_first: Start here
  story_last: End here
  story_note: "Note on step {step}"
  story_anew: Play another game from the table
  words: Write the task
  task: The task
  solved: The takeaway, shown when it is solved
  teaches: The rule that it practises
  too_long_for_phone: This may be too long for a phone.
  try: Try it as a pupil
  stop_trying: Back to the draft
  finish: Make the link
  done: The task is ready
  link: The link
  assign: Put it in an assignment
  projector: Show on the projector
  worksheet: Print as a worksheet
  worksheet_of_all: "Print {count} tasks in {game} as one worksheet"
  edit: Edit
  another: Make another
  long_link: The link is long, so its code is hard to scan. Send the link instead.
  for_authors: This is for those who run a site like this one.
  download: Download as a lesson file
  file_how: >-
    Save the file as tutorials/{game}/{id}.yml. In docs/<language>/{page}, for each language, put {call} in the
    section #{anchor}. Every language has the same texts, so translate them. Then run kortskole check.
