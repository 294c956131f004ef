"""The moves that a table lets the reader try, right or wrong."""

from functools import lru_cache

from cardrules.core.fields import Field, InputError
from cardrules.core.game import AnyGame
from cardrules.core.notation import Move, read_move
from cardrules.core.position import Position
from cardrules.core.values import write_value
from cardrules.core.view import Sight, actions_of


def tries(game: AnyGame, position: Position, sight: Sight, dragged: bool = False) -> list[Move]:
    """Those that pick one card at most. With `dragged`, also those that taps cannot make.

    A card is tried with one choice only: the first that the rules allow, if any is.
    """
    gestures = tuple(game.gestures(position, sight.seat))
    choosers, moves = game.choosers(position, sight, gestures), []
    for action in actions_of(gestures, sight, dragged):
        choices = choosers[action].choices if action in choosers else ()
        whole = [f"{action} {write_value(choice)}" for choice in choices] or [action]
        read = [move for each in whole if (move := _read(game, each, position.seats, sight.seat))]
        if len(read) > 1 and read[0].cards:
            read = [next((move for move in read if not game.check(position, move)), read[0])]
        moves += read
    return list(dict.fromkeys(moves))


@lru_cache(maxsize=4096)
def _read(game: AnyGame, action: str, seats: range, seat: int) -> Move | None:
    try:
        return read_move(Field(action), game.verbs, len(seats), seat)
    except InputError:
        return None  # It takes picked cards, or more than one.
