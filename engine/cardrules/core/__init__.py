"""What a game is: cards, positions, moves, events and views, and reading and wording them."""
