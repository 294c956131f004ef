# The notation of Vri åtter, and its impossible positions.
not_a_move: Found {value} where a move belongs. Write the seat, the verb and its arguments, as in “1 play 8C H”.
empty_pile: The pile is empty. Give “pile” at least the card that was turned up.
suit_without_eight: A suit is named only with an eight, but the top card is {top}. Remove “suit”, or put an eight on top.
two_without_cards: Two players have no cards, but the game ends when the first has none. Give one of them a hand.
