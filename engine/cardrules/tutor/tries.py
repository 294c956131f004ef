"""The moves that a table lets the reader try, right or wrong."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardrules.core.fields import Field, InputError
from cardrules.core.game import AnyGame
from cardrules.core.notation import Move, read_move
from cardrules.core.position import Position
from cardrules.core.view import Button, Carry, Gesture, Sight, Tap


def tries(game: AnyGame, position: Position, sight: Sight, dragged: bool = False) -> list[Move]:
    """Those that pick one card at most. With `dragged`, also those that taps cannot make."""
    actions = _actions(game.gestures(position, sight.seat), sight, dragged)
    moves = (_read(game, action, len(position.seats), sight.seat) for action in actions)
    return list(dict.fromkeys(filter(None, moves)))


def _actions(gestures: Iterable[Gesture], sight: Sight, dragged: bool) -> Iterator[str]:
    for gesture in gestures:
        if isinstance(gesture, Tap | Button):
            yield gesture.action
        elif isinstance(gesture, Carry) and (dragged or not gesture.drag_only):
            cards = sight.faces(gesture.source) if "{cards}" in gesture.action else [None]
            ontos = sight.faces(gesture.target) if "{onto}" in gesture.action else [None]
            yield from (gesture.action.format(cards=c, onto=onto) for c in cards for onto in ontos)


@lru_cache(maxsize=4096)
def _read(game: AnyGame, action: str, seats: int, seat: int) -> Move | None:
    try:
        return read_move(Field(action), game.verbs, seats, seat)
    except InputError:
        return None  # It takes picked cards, or more than one.
