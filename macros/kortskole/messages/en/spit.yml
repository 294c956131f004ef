name: Spit
search_names: Slam
aim: Clear your five piles first, round after round, until you have no cards!
zones:
  layout: {you: "your pile {number}", other: "{who}'s pile {number}"}
  reserve: {you: your reserve, other: "{who}'s reserve"}
labels: {layout: "Pile {number}", row: Your five piles, reserve: {you: Your reserve, other: Their reserve}}
switches:
  same_rank:
    name: Same rank fits
    with: A card may go on another card of the same rank.
    without: A card may not go on another card of the same rank.
  stack_ranks:
    name: Stack the same rank
    with: You may move a top card onto another of the same rank in your own row.
    without: A top card may move only to an empty place in your row.
rules:
  setup: Lay out piles of 1, 2, 3, 4 and 5 cards. The rest is your reserve.
  start: Each player turns a reserve card to start a centre pile.
  own-cards: Play the top cards of your own five piles.
  one-rank: A card fits if it is one higher or one lower than the top card.
  spaces: Move a top card to an empty place to see the card under it.
  stack: With this house rule, a top card may go on another of its rank in your row.
  stall: Stuck? Wait. When you are both stuck, turn a reserve card each.
  last-reserve: The only player with a reserve turns alone, always onto the same pile.
  slap: When the round ends, slap the smaller centre pile.
  few-cards: With 15 cards or fewer you have no reserve, and there is one centre pile.
  win: You win if you have no cards once the centre is taken.
# What is said in place of a text, under a house rule that overturns it.
under:
  same_rank:
    rules: {one-rank: "A card fits if it is one higher, one lower or the same as the top card."}
  stack_ranks:
    rules:
      spaces: A top card may move to an empty place in your row, or onto the same rank.
      stack: You may move a top card onto another of the same rank in your own row.
    refusals: {slot_taken: "{card} can't go on {top}. It needs the same rank, or an empty place."}
refusals:
  not_started: Not yet! Turn a card from the reserve to start.
  round_over: The round is over. Slap a centre pile!
  round_not_over: The round isn't over, so no slapping yet.
  pile_not_in_use: "{card} can't go there. This round has only one centre pile."
  slot_taken: "{card} can't go on {top}. It needs an empty place."
  there_already: "{card} is there already."
  covers_nothing: "{card} has no card under it, so it stays put."
  own_pile: Each player turns a card onto their own centre pile.
  can_shift:
    you: Not yet! You can move a card to an empty place.
    other: "Not yet! {Who} can still uncover a card."
  no_reserve: "You have no reserve. {Who} turns a card alone."
  choose_pile: Only you have a reserve, so choose a centre pile.
  flip_on_empty: That place is not used in this round.
  keep_to_pile: "You chose {zone}. Keep to it for this round."
  not_the_taker: "You take nothing this round. {Who} gets the pile."
  claim_empty: That place is empty. You must take the one pile.
events:
  played: {you: "You play {cards} on {top}.", other: "{who} plays {cards} on {top}."}
  shifted:
    you: "You move {cards} to an empty place."
    other: "{who} moves {cards} to an empty place."
    stack: {you: "You stack {cards} on {top}.", other: "{who} stacks {cards} on {top}."}
  uncovered: "{cards} turns up."
  turned:
    start: {one: "{cards} is turned up. Go!", many: "{cards} are turned up. Go!"}
    stall: "{cards} are turned from the reserves."
    last-reserve: {you: "You turn {cards} alone.", other: "{who} turns {cards} alone."}
  round_ended:
    slap: The round is over. Slap a pile!
    few-cards: The round is over. There is one pile to take.
  claimed:
    you: {one: You take 1 card., many: "You take {count} cards."}
    other: {one: "{who} takes 1 card.", many: "{who} takes {count} cards."}
  laid_out: Both shuffle and lay out again.
  blocked: Nobody has a reserve to start with. It's a draw.
instead:
  flip: "You are both stuck, so turn a reserve card. {do}"
  claim: "The round is over, so slap a pile. {do}"
# The coach's sentences, by rule and event. Each holds both before and after the move.
coach:
  start: {turned: "A round starts with one card each from your reserves, the face-down piles."}
  one-rank: {played: "{card} is one step from {top}, so it fits there."}
  own-cards: {uncovered: "{card} lay underneath. It turns up, and may be played when it fits."}
  spaces: {shifted: "{card} may move to an empty place, to uncover the card under it."}
  stack: {shifted: "{card} may go on {top}, since they have the same rank. You never have to stack."}
  stall: {turned: "When you are both stuck, you each turn a card from your reserve."}
  last-reserve: {turned: "The only one with a reserve turns alone, onto one pile all round."}
  slap: {claimed: "When the round is over, slap the smaller centre pile: you keep those cards."}
  few-cards:
    claimed: "With just one centre pile, whoever has more cards left must take it."
    laid_out: "With 15 cards or fewer there is no reserve, and just one centre pile."
  win:
    won: {you: "You have no cards at all, so you win!", other: "{who} has no cards at all, and wins."}
carries: {shift: "move {cards} onto {onto}", shift_empty: "move {cards} to an empty place", flip: "turn a reserve card onto {onto}"}
taps: {claim: "slap {zone}"}
moves: {flip: turn a reserve card, claim: "slap centre pile {number}"}
others: {claim: "{who} slaps a centre pile."}
goals:
  uncovered: Uncover a new card with one move.
  shifted: {stack: Stack two cards in your row.}
  claimed_fewest: The round is over. Slap the pile that is best for you!
sequels: {round_ended: {slap: The round ends}, no_round_ended: The round goes on}
