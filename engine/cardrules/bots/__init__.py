"""What the computer players of all games share. Each game declares its own strategies."""

from cardrules.game import AnyGame
from cardrules.notation import Move
from cardrules.position import Position

STRENGTHS = ("gentle", "sharp")


def computer_move(
    game: AnyGame, position: Position, seat: int, strength: str = "sharp", idle: int = 0
) -> Move | None:
    """The move that the computer would make in this seat, knowing only what the seat sees.

    `idle` is the number of moves since the game last made progress.
    """
    legal = game.legal_moves(position, seat)
    strategy = game.strategy if strength == "sharp" else game.gentle_strategy
    return strategy(game.sight(position, seat), legal) if legal else None
