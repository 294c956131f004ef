"""How large a task may be. A link is a stranger's input, and the engine's work grows with these."""

from collections.abc import Iterable, Sized
from itertools import chain, islice

from cardrules.core.fields import Field, InputError
from cardrules.core.game import AnyGame
from cardrules.core.position import Position

TOO_LARGE = "too_large"

MOST_BYTES = 24_000
"""Of a link's task, when unpacked. `web/task/payload.js` has the same."""
MOST_CHARACTERS = {"task": 200, "solved": 300, "say": 200}
MOST_SOLUTION_MOVES = 12
MOST_EXAMPLE_MOVES = 400
MOST_CANDIDATES = 1_000
"""Moves to weigh at one table."""
MOST_FOR_A_COMPUTER = 100
"""Moves to weigh for a seat that the computer plays, which it does at each step of a search."""
MOST_NUMBER = 2**53
MOST_IN_A_WORD = 200
"""Characters in a move, a goal or a mark."""

_JOINER = "\N{ZERO WIDTH JOINER}"


def at_most(most: int, things: Sized, field: Field) -> None:
    if len(things) > most:
        raise field.error(TOO_LARGE, most=most)


def read_words(field: Field, kind: str) -> str:
    """One line, without the unseen marks that can turn a text round or break a file."""
    typed = field.optional(Field.text) or ""
    at_most(MOST_CHARACTERS[kind], typed, field)
    kept = (each for each in typed if each.isprintable() or each.isspace() or each == _JOINER)
    return " ".join("".join(kept).split())


def read_word(field: Field) -> str:
    at_most(MOST_IN_A_WORD, word := field.optional(Field.text) or "", field)
    return word


def check_value(field: Field) -> None:
    """A mark or a seed: a plain value, or a short list of them."""
    items = field.items() if isinstance(field.value, list) else [field]
    at_most(MOST_IN_A_WORD, items, field)
    for item in items:
        if isinstance(item.value, str):
            read_word(item)
        elif item.given and not isinstance(item.value, bool) and abs(item.integer()) > MOST_NUMBER:
            raise item.error(TOO_LARGE, most=MOST_NUMBER)


def check_candidates(game: AnyGame, position: Position, seats: Iterable[int], most: int) -> None:
    moves = chain.from_iterable(game.candidates(position, seat) for seat in seats)
    if any(True for _ in islice(moves, most, None)):
        raise InputError("too_many_moves")
