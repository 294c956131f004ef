"""A position's marks and an event's facts, read and written by their declared types."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import MISSING, fields
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from cardrules.core.cards import Card, Rank, Suit
from cardrules.core.fields import Field
from cardrules.core.notation import read_pile, read_rank
from cardrules.core.position import Position
from cardrules.core.values import Seat, read_value, write_value


class Kind(NamedTuple):
    """A type that can be written down."""

    item: Any
    """One of `_READERS`, or the words of a `Literal`."""
    is_several: bool = False

    @property
    def is_for_each_seat(self) -> bool:
        return self.is_several and self.item is int

    def read(self, field: Field, seats: int) -> Any:
        if not self.is_several:
            return self._read_item(field, seats)
        if self.item is Card:
            return read_pile(field)
        return tuple(self._read_item(item, seats) for item in field.names())

    def write(self, value: Any) -> Any:
        return value if self.item is int and not self.is_several else write_value(self.typed(value))

    def fits(self, value: object) -> bool:
        if self.is_several:
            return type(value) is tuple
        if isinstance(self.item, tuple):
            return value in self.item
        return type(value) is self.item or (self.item is Seat and type(value) is int)

    def typed(self, value: Any) -> Any:
        """A game may keep a plain number where it has declared a seat, a suit or a rank."""
        if self.is_several:
            return value and tuple(map(Kind(self.item).typed, value))
        is_named = self.item is Seat or (self.item in (Suit, Rank) and value in [*self.item])
        return self.item(value) if type(value) is int and is_named else value

    def _read_item(self, field: Field, seats: int) -> Any:
        if isinstance(self.item, tuple):
            return read_value(field, self.item)
        if self.item is Seat:
            return Seat(field.numbered("seat", seats))
        # Python's numbers for these are read too, and a game may count past the ranks' ends.
        is_a_suit = self.item is Suit and field.value in [*Suit]
        if type(field.value) is int and (is_a_suit or self.item is Rank):
            return Kind(self.item).typed(field.value)
        return _READERS[self.item](field)


def kind_of(annotation: Any) -> Kind | None:
    """None for a type that cannot be written down."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        only, *others = (each for each in arguments if each is not NoneType)
        return None if others else kind_of(only)
    if origin is tuple and arguments[1:] == (...,):
        item = kind_of(arguments[0])
        return Kind(item.item, is_several=True) if item and not item.is_several else None
    if origin is Literal:
        return Kind(tuple(each for each in arguments if each is not None))
    return Kind(annotation) if annotation in (*_READERS, Seat) else None


def _mark_kinds(position_type: type[Position]) -> Mapping[str, Kind]:
    """A mark whose type cannot be written, or is not its default's, goes by that default."""
    marks = fields(position_type)[len(fields(Position)) :]
    hints = {mark.name: mark.type for mark in marks}
    if any(isinstance(hint, str) for hint in hints.values()):
        with suppress(NameError):
            hints = get_type_hints(position_type)

    def kind(declared: Kind | None, default: object) -> Kind:
        if declared and (default in (None, MISSING) or declared.fits(default)):
            return declared
        return Kind(next((each for each in (bool, str) if isinstance(default, each)), int))

    return {mark.name: kind(kind_of(hints[mark.name]), mark.default) for mark in marks}


mark_kinds: Callable[[type[Position]], Mapping[str, Kind]] = cache(_mark_kinds)  # type: ignore[assignment]


def _read_card(field: Field) -> Card:
    if len(cards := read_pile(field)) != 1:
        raise field.error("unknown_card", value=field.value)
    return cards[0]


_READERS: Mapping[type, Callable[[Field], object]] = {
    bool: Field.flag,
    int: Field.integer,
    str: Field.text,
    Suit: lambda field: read_value(field, (*Suit, Suit.NONE), "unknown_suit"),
    Rank: read_rank,
    Card: _read_card,
}
