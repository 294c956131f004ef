"""The values that a fact, a move's choice or a house rule can have, and how each is written."""

from collections.abc import Iterable
from typing import Any, TypeVar

from cardrules.core.cards import Card, Rank, Suit
from cardrules.core.fields import Field

T = TypeVar("T")

Written = bool | int | str
_OTHER_SYMBOLS = dict(zip(Suit, ("♤", "♡❤", "♢", "♧"), strict=True))


class Seat(int):
    """A seat's number, which a sentence gives as that player's name."""


def write_value(value: Any) -> Any:
    """As JSON, and as a file has it."""
    if isinstance(value, Suit):
        return value.letter or "none"
    if isinstance(value, Rank):
        return int(value) if value <= Rank.TEN else "joker" if value > Rank.ACE else value.label
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, tuple | list):
        return [write_value(each) for each in value]
    return value


def find_value(field: Field, values: Iterable[T]) -> tuple[T, ...]:
    """The one of the values that the field spells, or nothing. It may well be False or 0."""
    typed = str(field.value).strip().lower().rstrip("\ufe0e\ufe0f")
    return tuple(value for value in values if typed in _spellings(value))[:1]


def read_value(field: Field, values: Iterable[T], code: str = "unknown_choice") -> T:
    known = tuple(values)
    for value in find_value(field, known):
        return value
    words = tuple(str(each).lower() if each is False else str(write_value(each)) for each in known)
    raise field.error(code, value=field.value, known=words)


def _spellings(value: object) -> tuple[str, ...]:
    written = str(write_value(value)).lower()
    if isinstance(value, Suit) and value:
        name = value.name.lower()
        return written, name, name.removesuffix("s"), value.symbol, *_OTHER_SYMBOLS[value]
    if isinstance(value, Rank):
        return written, value.name.lower(), *(["t"] if value is Rank.TEN else [])
    return (written, "no", "off") if value is False else (written,)
