# Vändtia's own notation, and its impossible positions.
not_a_move: Found {value} where a move belongs. Write the seat, the verb and its arguments, as in “1 play 6C”.
not_a_turn: “turn” cannot be {value}. Write a seat's number without quotes, or “swap”.
row_too_long: A player has three {key} cards at most, not {found}. Remove the others.
empty_hand_with_stock: Seat {value} has an empty hand while there is a stock. Add a card to the hand, or empty the stock.
not_out: Seat {value} has no cards but is not out. Give it a card, or list it in “out”.
out_with_cards: Seat {value} is out but has cards. Remove them, or take the seat off “out”.
no_turn: “turn” is null, but the game is not over. Write a seat's number, or “swap”.
turn_of_player_out: The turn is with seat {value}, which is out. Set “turn” to a seat that has cards.
empty_hand_in_swap: Seat {value} has an empty hand before play has begun. Add a card to it.
all_ready: Every seat is ready, so play has begun. Take a seat off “ready”, or empty it and set “turn” to a seat.
ready_after_swap: "“ready” is emptied when play begins. Remove it, or write “turn: swap”."
