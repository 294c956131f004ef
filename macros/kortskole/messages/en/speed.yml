name: Stress
search_names: Speed
aim: Be the first to get rid of all your cards, and you win!
zones:
  draw: {you: your draw pile, other: "{who}'s draw pile"}
  reserve: "reserve {number}"
labels: {draw: Draw pile, reserve: Reserve}
buttons: {call: Stress!}
switches:
  same_rank:
    name: Same rank fits
    with: A card may go on another card of the same rank.
    without: A card may not go on another card of the same rank.
  victory_call:
    name: Shout to win
    with: You must shout “Stress!” when your last card is gone.
    without: You win as soon as your last card is gone. No shout is needed.
rules:
  setup: Each player gets a hand of 5 and a draw pile of 15. The middle is 5, 1, 1, 5.
  start: Turn up the two single cards to start.
  no-turns: There are no turns. Play on either pile as soon as you can.
  own-cards: Play from your own hand, one card at a time.
  one-rank: A card fits if it is one higher or one lower than the top card.
  ace: The ace is next to both the king and the two.
  same-rank: A card of the same rank fits only if you have agreed on it.
  refill: With fewer than five cards in your hand, you may draw.
  stall: Stuck? Wait. When you are both stuck, turn the reserves.
  reshuffle: Both stuck and no reserves? The used cards are shuffled into new ones.
  blocked: If no card in the middle can ever help, it is a draw.
  win: You win when both your hand and your draw pile are gone.
  points: The winner gets a point for each card that the other has left.
  call: With this house rule, shout “Stress!” when your last card is gone.
# What is said in place of a text, under a house rule that overturns it.
under:
  same_rank:
    rules:
      one-rank: A card fits if it is one higher, one lower or the same as the top card.
      same-rank: A card of the same rank fits too.
  victory_call:
    aim: Get rid of all your cards, and shout “Stress!” to win!
    rules:
      win: You win by being the first to shout “Stress!” with no hand and no draw pile left.
      call: Shout “Stress!” when your last card is gone.
    coach:
      win:
        won:
          you: Your cards are gone and you have shouted, so you win!
          other: "{who} has no cards left and has shouted, and wins."
refusals:
  not_started: Not yet! Turn up the two centre cards first.
  hand_full: Your hand is full. You can't hold more than five cards.
  draw_pile_empty: Your draw pile is empty. Play on with your hand.
  can_draw:
    you: Not yet! First fill your hand from your draw pile.
    other: "Not yet! {Who} must draw first."
  no_call_needed: No shout is needed. Just get rid of all your cards.
  cards_left: {one: Too soon! You still have 1 card., many: "Too soon! You still have {count} cards."}
events:
  played: {you: "You play {cards} on {top}.", other: "{who} plays {cards} on {top}."}
  turned:
    start: "{cards} are turned up. Go!"
    stall: {one: "{cards} is turned from the reserve.", many: "{cards} are turned from the reserves."}
  shuffled: The cards under the two top cards are shuffled into new reserves.
  called: {you: You shout “Stress!”, other: "{who} shouts “Stress!”"}
  blocked: No card in the middle can help. It's a draw.
instead: {flip: "You are both stuck, so turn the reserves. {do}"}
# The coach's sentences, by rule and event. Each holds both before and after the move.
coach:
  start: {turned: The game starts when the two middle cards are turned up. Tap one!}
  no-turns: There are no turns, so play again as soon as a card fits.
  one-rank: {played: "{card} is one step from {top}, so it fits there."}
  ace: {played: "The ace is next to both king and two, so {card} fits on {top}."}
  refill: {drew: "With fewer than five cards in your hand, you draw from your draw pile."}
  stall: {turned: "When you are both stuck, turn new cards from the reserves at the sides."}
  reshuffle: {shuffled: "Both stuck and no reserves, so the used cards are shuffled into new ones."}
  win:
    won:
      you: Your hand and your draw pile are gone, so you win!
      other: "{who} has no hand and no draw pile left, and wins."
moves: {draw: draw a card, flip: turn up new cards in the middle, call: shout “Stress!”}
