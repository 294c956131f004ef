name: Vändtia
other_name: Palace
# Search finds the game by these, and never shows them.
search_names: Vend 10, vendtia, vändtian, vendtier, vendetia, snu tia, idiot, idioten, palace, karma, shed, shithead, skitgubbe, skitten gammel mann, dirty old man
aim: Take turns, and be the first to get rid of all your cards!
zones:
  open: {you: your open cards, other: "{who}'s open cards"}
  hidden: {you: your hidden cards, other: "{who}'s hidden cards"}
  burned: the burned cards
labels: {open: Open cards, hidden: Hidden cards, burned: Burned}
statuses: {turn_stuck: {you: Your turn, other: Stuck}}
facts: {counts: "{value} counts"}
buttons: {ready: Ready, pickup: Take the pile, wait: Wait}
switches:
  sevens_reset:
    name: Sevens reset
    with: A seven goes on anything, and anything goes on a seven.
    without: A seven does not reset the pile.
  start_from_three:
    name: Start from three
    with: Twos and tens count as high when you find who begins.
    without: The two is the lowest card when you find who begins.
  play_to_last:
    name: Play to the last
    with: The others play on after someone wins. The last one left loses.
    without: The game ends as soon as someone wins.
  two_plays_again:
    name: Go again after a two
    with: After a two, the same player plays again.
    without: After a two, it is the next player's turn.
  four_across_turns:
    name: Four over several turns
    with: Four of a kind burn the pile even if they came one by one.
    without: Four of a kind burn the pile only if they are played at once.
  finish_on_special:
    name: Go out on any card
    with: Your last card may be any card, even a two, a ten or an ace.
    without: Your last card may not be an ace, or one that goes on anything, like a two or a ten.
  free_chance:
    name: Free chance
    with: You may take a chance even when you have a card that fits.
    without: You take a chance only when no card of yours fits.
  free_pickup:
    name: Take the pile freely
    with: You may take the pile even when you have a card that fits.
    without: You take the pile only when you have to.
  hidden_must_beat:
    name: Hidden cards must be higher
    with: A hidden card of the same rank as the top card does not fit.
    without: A hidden card of the same rank as the top card fits.
  no_chance:
    name: No chance card
    with: There is no chance card. With no card that fits, you take the pile.
    without: With no card that fits, you take a chance from the stock.
  jokers:
    name: Jokers
    with: Each deck has two jokers. They go on anything, and are see-through.
    without: There are no jokers.
  lower:
    name: Play lower
    with: "After {card}, the next card must be the same or lower."
    without: No card makes the next player go lower.
  see_through:
    name: See-through card
    with: "You may play {card} on anything. The card under it still counts."
    without: No rank is see-through.
  skip:
    name: Skip
    with: "When you play {card}, the next player misses a turn."
    without: No card skips a player.
  reverse:
    name: Turn the direction
    with: "When you play {card}, the direction of play turns."
    without: Play always goes clockwise.
rules:
  setup: You get three hidden cards, three open cards and three in your hand.
  swap: Before play begins you may swap hand cards and open cards. Then say “Ready”.
  start: The player with the lowest hand card begins.
  turns: Take turns, clockwise round the table.
  own-cards: Play only your own cards.
  equal-or-higher: Play a card as high as the top card, or higher.
  ace: The ace is highest. Only an ace, a two or a ten follows it.
  several: Cards of the same rank may be played together.
  refill: After you play, you draw until you have three cards.
  chance: "No card that fits? Take a chance: turn the top card of the stock."
  pick-up: No card that fits and no stock? Take the pile.
  two: A two goes on anything, and anything goes on a two.
  ten: A ten goes on anything and burns the pile. You go again.
  four-of-a-kind: Four of a kind on top burn the pile. You go again.
  seven: With this house rule a seven goes on anything, and anything goes on it.
  lower: With this house rule, one rank must be followed by the same or lower.
  see-through: With this house rule, one rank goes on anything and the card under it still counts.
  skip: With this house rule, one rank makes the next player miss a turn.
  reverse: With this house rule, one rank turns the direction of play.
  joker: With this house rule, a joker goes on anything and the card under it still counts.
  open-cards: When the stock and your hand are gone, play your open cards.
  hidden-cards: Last come the hidden cards. Turn one without looking.
  last-card: You can't go out on a two, a ten or an ace.
  blocked: If nobody can go out on the cards that are left, the game ends.
  win: The first player with no cards wins.
# What is said in place of a text, under a house rule that overturns it.
under:
  start_from_three:
    rules: {start: The player with the lowest hand card begins. Twos and tens count as high.}
    events:
      began:
        you: You have the lowest card from three up, so you begin.
        other: "{who} has the lowest card from three up, and begins."
    coach:
      start:
        began:
          you: Twos and tens count as high. You have the lowest hand card, so you begin.
          other: "Twos and tens count as high. {Who} has the lowest hand card, and begins."
  play_to_last:
    rules: {win: "The first player with no cards wins. The others play on, and the last one loses."}
  four_across_turns:off:
    rules: {four-of-a-kind: Four of a kind played at once burn the pile. You go again.}
    coach: {four-of-a-kind: {burned: "Four of a kind played at once burn the pile, just like a ten."}}
  finish_on_special:
    rules:
      last-card: You may go out on any card.
      blocked: You may go out on any card, so the game is never blocked.
  no_chance:
    rules:
      chance: There is no chance card. With no card that fits, you take the pile.
      pick-up: No card that fits? Take the pile.
    switches:
      free_chance:
        with: “Free chance” does nothing while you play with no chance card.
        without: Nobody takes a chance, since you play with no chance card.
    coach: {pick-up: {picked_up: "With no card that fits, you must take the pile."}}
    under:
      free_pickup:
        rules: {pick-up: "You may take the pile instead of playing. With no card that fits, you must."}
  free_chance:
    rules: {chance: "You may take a chance even when a card fits: turn the top card of the stock."}
    under:
      free_pickup:
        rules: {chance: "You may take a chance on the stock, or take the pile, even when a card fits."}
  free_pickup:
    rules:
      chance: "No card that fits? Take a chance on the top card of the stock, or take the pile."
      pick-up: You may take the pile instead of playing or taking a chance.
  hidden_must_beat:
    rules: {hidden-cards: "Last come the hidden cards. Turn one without looking. The same rank is not enough."}
  jokers:
    rules:
      ace: "The ace is highest. Only {on_an_ace} follows it."
      last-card: "You can't go out on {barred}."
      joker: A joker goes on anything, and the card under it still counts.
    switches:
      see_through: {without: Only the jokers are see-through.}
      hidden_must_beat:
        with: A hidden card of the same rank as the card that counts does not fit.
        without: A hidden card of the same rank as the card that counts fits.
    coach:
      last-card: {picked_up: "Nobody may go out on {barred}.", passed: "Nobody may go out on {barred}."}
  sevens_reset:
    rules:
      ace: "The ace is highest. Only {on_an_ace} follows it."
      last-card: "You can't go out on {barred}."
      seven: "A seven goes on anything, and anything goes on a seven."
    coach: {last-card: {picked_up: "Nobody may go out on {barred}.", passed: "Nobody may go out on {barred}."}}
  lower:
    rules: {lower: "After {lower}, the next card must be the same or lower."}
    events:
      picked_up:
        chance: {you: It doesn't fit. You take the pile., other: "It doesn't fit. {Who} takes the pile."}
    coach:
      equal-or-higher: {played: "{card} fits on {top}, since it is the same or higher."}
      lower: {played: "{card} fits, since the card after {lower} must be the same or lower."}
  see_through:
    rules:
      ace: "The ace is highest. Only {on_an_ace} follows it."
      last-card: "You can't go out on {barred}."
      see-through: "You may play {see_through} on anything. The card under it still counts."
    switches:
      hidden_must_beat:
        with: A hidden card of the same rank as the card that counts does not fit.
        without: A hidden card of the same rank as the card that counts fits.
    coach: {last-card: {picked_up: "Nobody may go out on {barred}.", passed: "Nobody may go out on {barred}."}}
  skip:
    rules: {skip: "When you play {skip}, the next player misses a turn."}
    coach:
      skip: {skipped: {you: "You miss a turn, as the next player does after {skip}.", other: "{Who} misses a turn, as the next player does after {skip}."}}
  reverse:
    rules:
      turns: "Take turns. Play starts clockwise, and {reverse} turns it the other way."
      reverse: "When you play {reverse}, the direction of play turns."
refusals:
  too_high: "{card} is too high for {top}. Play the same or lower."
  shows_through: "{card} is too low. {top} shows through, and still counts."
  no_chance: There is no chance card with these house rules.
  play_has_begun: Too late! Swapping is over once play begins.
  not_in_hand: "{card} is not in your hand."
  not_your_open_card: "{card} is not one of your own open cards."
  already_ready: You are ready. Now wait for the others.
  not_begun: Play has not begun. Everyone must say “Ready” first.
  hand_first: "{card} must wait until your hand is empty."
  mixed_ranks: "{card} and {stray} can't go together. Their ranks differ."
  too_low: "{card} can't go on {top}. It is too low."
  under_ace: "{card} can't go on {top}. The ace is highest."
  barred:
    one: "You can't go out on {card}."
    many: "You can't go out on {card}, even with others of its rank."
  no_stock: The stock is empty, so there is no chance to take.
  chance_with_play: "No need for a chance. You can play {card}."
  chance_first: First take a chance from the stock.
  pickup_with_play: "You can't take the pile. You can play {card}."
  hand_before_hidden: The hidden cards must wait. You still have cards in your hand.
  open_before_hidden: The hidden cards must wait. Play your open cards first.
  no_such_hidden_card: There is no hidden card there.
  hidden_before_pile: You can't take the pile. Turn a hidden card instead.
events:
  swapped:
    you: "You swap {cards}."
    other: "{who} swaps {cards}."
  readied: {you: You are ready., other: "{who} is ready."}
  began: {you: "You have the lowest card, so you begin.", other: "{who} has the lowest card and begins."}
  played:
    chance: It fits!
    hidden-cards: It fits!
  turned:
    chance: {you: "You take a chance: {cards}.", other: "{who} takes a chance: {cards}."}
    hidden-cards: {you: "You turn up {cards}.", other: "{who} turns up {cards}."}
  burned:
    ten: The ten burns the pile!
    four-of-a-kind: Four of a kind burn the pile!
  picked_up:
    you: You take the pile.
    other: "{who} takes the pile."
    chance: {you: Too low! You take the pile., other: "Too low! {Who} takes the pile."}
    hidden-cards: {you: It doesn't fit. You take the pile., other: "It doesn't fit. {Who} takes the pile."}
    last-card:
      you: You can't go out on that card, so you take the pile.
      other: "{who} can't go out on that card, and takes the pile."
  passed: {you: "The pile is empty, so you pass.", other: "The pile is empty, so {who} passes."}
  kept_turn: {you: Go again!, other: "{who} goes again."}
  skipped: {you: You miss a turn., other: "{who} misses a turn."}
  reversed: The direction of play turns!
  went_out: {you: You are out!, other: "{who} is out."}
  lost: {you: "You are the last one left, and lose.", other: "{who} is the last one left, and loses."}
  blocked: Nobody can go out on the cards that are left. The game ends.
# The coach's sentences, by rule and event. Each holds both before and after the move.
coach:
  swap:
    swapped: "Before play you may swap {cards}, to keep your best cards for the end."
    readied: When you are happy with your cards, press “Ready”.
  start: {began: {you: "You have the lowest hand card, so you begin.", other: "{who} has the lowest hand card, and begins."}}
  equal-or-higher:
    played: "{card} fits on {top}, since the same or higher always fits."
    played_first: "Any card may begin an empty pile, so {card} fits."
  ace: {played: "{card} is an ace, the highest card of all."}
  several: {played: "{cards} are alike, so they may go together."}
  refill: {drew: "After a play, you draw from the stock until you hold three cards."}
  chance: {turned: "With no card that fits, take a chance: turn the top card of the stock."}
  pick-up: {picked_up: "With no card that fits and no stock, you must take the pile."}
  two:
    played: "{card} is a two: it goes on anything, and anything goes on it."
    kept_turn: A two goes on anything, and whoever plays it goes again.
  ten:
    played: "{card} is a ten: it goes on anything and burns the pile, and you go again."
    burned: "A ten goes on anything, and burns the pile: those cards leave the game."
  four-of-a-kind: {burned: "Four of a kind on top burn the pile, just like a ten."}
  seven: {played: "Here a seven goes on anything, and anything goes on a seven."}
  open-cards: {played: "With the stock and your hand gone, you play open cards like {card}."}
  hidden-cards: {turned: "Last come your hidden cards: turn one, and hope that it fits."}
  last-card:
    picked_up: "Nobody may go out on a special card, like a two, a ten or an ace."
    passed: "Nobody may go out on a special card, like a two, a ten or an ace."
  win:
    won: {you: "You are the first with no cards, so you win!", other: "{who} is the first with no cards, and wins."}
carries: {swap: "swap {cards} with {onto}"}
moves: {chance: take a chance, pickup: take the pile, blind: turn a hidden card, ready: say “Ready”}
goals:
  burned: Burn the pile with one move.
  kept_turn: Play so that you get to go again.
  reversed: Turn the direction of play with one move.
  played: {several: Get rid of more than one card with one move.}
sequels:
  burned: The pile burns
  no_burned: The pile stays
  kept_turn: {you: You go again}
  no_kept_turn: The turn passes
  skipped: {you: You miss a turn, other: "{who} misses a turn"}
  no_skipped: Nobody misses a turn
  reversed: The direction of play turns
  no_reversed: The direction stays the same
  began: {you: You begin, other: "{who} begins"}
  who_began: You are both ready, and show your hands. Who begins?
# For "How do you play?": the named ways, and the ranks that always have a power.
ways:
  idiot:
    name: Idiot
    differs: Take a chance or the pile when you like, go out on any card, and play until one is left.
    book: The Norwegian game, as Kortspillguiden (kortspillguiden.online) has it.
  palace:
    name: Palace
    differs: Play lower after a seven, threes are see-through, and there is no chance card.
    book: The English game, as Mark ffrench's rules on itch.io have it.
  cards: {two: Resets, ten: Burns the pile, ace: Highest, joker: See-through}
