questions:
  last:
    title: Does this card end the round?
    inputs: {card: {prompt: Tap the last card in your row.}}
  pile: {short: Take a pile?, title: May I take a centre pile?}
  shift: {short: Move a card?, title: May I move a card in my row?}
inputs:
  cards: {label: Both rows, prompt: Tap every face-up card in both rows.}
  space:
    label: Can move
    prompt: Has anyone a gap and a face-down card in their row?
    options: {nobody: Nobody, someone: Someone}
  reserves:
    label: Reserves
    prompt: Who has cards in their reserve?
    options: {both: Both, one: One of us, none: Nobody}
  middle:
    label: This round
    prompt: How did this round begin?
    options: {two: Two centre piles, theirs: "One pile: I had no reserve", mine: "One pile: they had no reserve"}
  piles:
    label: Centre
    prompt: How many centre piles are there?
    options: {two: Two piles, one: One pile}
  end:
    label: The round
    prompt: How does the round stand?
    options: {going: We can go on, mine: My row is empty, theirs: Their row is empty, stuck: "Stuck, no reserves"}
  more:
    label: Most cards
    prompt: Who has more cards left in their row?
    options: {me: I have, other: They have, tie_mine: "Equal, I began the pile", tie_theirs: "Equal, they began it"}
  under:
    label: Under it
    prompt: What lies under the card you want to move?
    options: {cards: More cards, nothing: Nothing}
  place:
    label: Goes to
    prompt: Where in your row do you want to put it?
    options: {empty: An empty place, same: The same rank, taken: Another rank}
refusals:
  slot_taken: In your own row a card may move only to an empty place.
  covers_nothing: You move a card only to uncover another.
why:
  can_shift: Nobody is stuck while they can uncover a card.
  round_over: Both are stuck and nobody has a reserve, so the round is over.
  row_is_empty: The card fits, and your row is empty.
  round_ended: The round is over, so both of you may slap.
  taker:
    mine: You emptied your row, so you take nothing.
    theirs: They emptied their row, so the only pile is yours.
    me: The player with more cards in their row takes the only pile.
    other: The player with more cards in their row takes the only pile.
    tie_mine: In a tie, the player who began the only pile takes it.
    tie_theirs: In a tie, the player who began the only pile takes it.
then:
  can_shift: Move a card to the empty place, and look again.
  round_over: Now the cards in the centre are taken.
  slap: The first to slap a pile has it, and the other player gets the other.
  other_takes: The other player takes the pile.
  you_take: You must take it.
  won: You have no cards, so you win the game!
  lay_out: Then both shuffle and lay out again.
  round_goes_on: Leave the piles where they are, and play on.
  stays_put: Leave the card where it is.
  uncovered: Turn up the card that lay under it.
  new_space: Its place is now empty, and another card may move there.
  started:
    one: The player with a reserve turns one card, and both play on that pile.
    many: Each of you turns a reserve card at the same time.
impossible:
  rows_are_full: Ten face-up cards fill both rows, so there is no gap.
  reserve_without_centre: With one centre pile, only one of you has a reserve. Tap the other top card, or change “Reserves”.
under:
  stack_ranks:
    refusals: {slot_taken: "A card moves only to an empty place, or onto the same rank."}
    why: {all_stuck: "None of these cards fits, and nobody has to stack, so you are both stuck."}
