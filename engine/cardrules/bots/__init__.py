"""What the computer players of all games share. Each game declares its own strategy."""

from cardrules.game import AnyGame
from cardrules.notation import Move
from cardrules.position import Position


def computer_move(game: AnyGame, position: Position, seat: int) -> Move | None:
    """The move that the computer would make in this seat, knowing only what the seat sees."""
    legal = game.legal_moves(position, seat)
    return game.strategy(game.sight(position, seat), legal) if legal else None
