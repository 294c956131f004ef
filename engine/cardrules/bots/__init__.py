"""What the computer players of all games share. Each game declares its own strategies."""

from collections.abc import Sequence
from random import Random

from cardrules.core.game import AnyGame
from cardrules.core.notation import Move
from cardrules.core.position import Position

STRENGTHS = ("gentle", "sharp")
PATIENCE = 30
"""Moves without progress, after which a player suspects a loop."""
_RESTLESSNESS = 0.4
"""The share of its moves that it then leaves to chance."""


def computer_move(
    game: AnyGame, position: Position, seat: int, strength: str = "sharp", idle: int = 0
) -> Move | None:
    """The move that the computer would make in this seat, knowing only what the seat sees.

    `idle` is the number of moves since the game last made progress.
    """
    if not (legal := game.legal_moves(position, seat)):
        return None
    strategy = game.strategy if strength == "sharp" else game.gentle_strategy
    usual = strategy(game.sight(position, seat), legal)
    # Only turns can go round in a loop. A long wait in a race is for the right card to turn up.
    if usual and idle >= PATIENCE and not game.is_race:
        return _varied(usual, legal, idle)
    return usual


def _varied(usual: Move, legal: Sequence[Move], idle: int) -> Move:
    """Now and then another move of the same kind. `idle` is new on each lap, so it is the seed."""
    random = Random(idle).random
    if random() >= _RESTLESSNESS:
        return usual
    alike = [move for move in legal if move.verb == usual.verb]
    return alike[int(random() * len(alike))]
