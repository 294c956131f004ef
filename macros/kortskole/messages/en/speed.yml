name: Stress
zones:
  draw: {you: your draw pile, other: "{who}'s draw pile"}
  reserve: "reserve {number}"
labels: {draw: Draw pile, reserve: Reserve}
buttons: {call: Stress!}
switches:
  same_rank:
    name: Same rank fits
    meaning: A seven may go on a seven.
  victory_call:
    name: Shout to win
    meaning: You must shout “Stress!” when your last card is gone.
refusals:
  not_started: Not yet! Turn up the two centre cards first.
  hand_full: Your hand is full. Five cards is the most.
  draw_pile_empty: Your draw pile is empty. Play on with your hand.
  can_draw:
    you: Not yet! First fill your hand from your draw pile.
    other: "Not yet! {Who} must draw first."
  no_call_needed: No shout is needed. Just get rid of all your cards.
  cards_left: {one: Too soon! You still have 1 card., many: "Too soon! You still have {count} cards."}
events:
  drew:
    you: "You draw {cards}."
    other: "{who} draws {cards}."
    unseen: "{who} draws a card."
  turned:
    start: "{cards} are turned up. Go!"
    stall: {one: "{cards} is turned from the reserve.", many: "{cards} are turned from the reserves."}
  shuffled: The cards under the two top cards are shuffled into new reserves.
  called: {you: You shout “Stress!”, other: "{who} shouts “Stress!”"}
  blocked: No card in the middle can help. It's a draw.
