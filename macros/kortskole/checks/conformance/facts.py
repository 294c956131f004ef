"""Checking a game's public facts, and the facts of its events, against their declarations."""

from collections.abc import Iterator, Sequence
from functools import partial
from operator import methodcaller

from cardrules.core.cards import DECK, Card, Rank, Suit
from cardrules.core.events import Event
from cardrules.core.marks import Kind, kind_of, mark_kinds
from cardrules.core.position import Position
from cardrules.core.values import Seat
from cardrules.core.wording import Wording
from kortskole.checks.conformance.inquiry import Inquiry

_SAMPLES: dict[object, Sequence[object]] = {
    int: (1, 2),
    Seat: (Seat(1), Seat(2)),
    Suit: (Suit.HEARTS,),
    Rank: (Rank.TWO,),
    Card: (DECK[0],),
}


def check_fact_texts(inquiry: Inquiry, position: Position) -> None:
    """Also for values that random play never meets."""
    for name in inquiry.game.public_facts:
        kind = mark_kinds(type(position))[name]
        if kind.item in (bool, str):
            inquiry.word("public_facts", partial(_say_any, name, kind))
        for value in kind.item if isinstance(kind.item, tuple) else _SAMPLES.get(kind.item, ()):
            shown = (value,) if kind.is_several and not kind.is_for_each_seat else value
            inquiry.word("public_facts", methodcaller("fact", name, shown))


def _say_any(name: str, kind: Kind, wording: Wording) -> None:
    """A flag may be worded one way only, and a word by each of its values."""
    is_flag = kind == Kind(bool)
    keys = [f"facts.{name}.{way}" for way in ("without", "with")] if is_flag else [f"facts.{name}"]
    starts = tuple(f"{scope}.{key}." for scope in (wording.game, "common") for key in keys)
    if not any(f"{each}.".startswith(starts) for each in wording.catalogue):
        wording.say(*keys)


class PublicFacts:
    """Along one game. A card that all have seen is no secret, wherever it goes."""

    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry = inquiry
        self._known: set[Card] = set()

    def check(self, position: Position) -> None:
        inquiry = self._inquiry
        kinds = {name: mark_kinds(type(position))[name] for name in inquiry.game.public_facts}
        if any(kind.item is Card for kind in kinds.values()):
            self._known.update(self._seen_by_all(position))
        for name, kind in kinds.items():
            value = getattr(position, name)
            if not _is_of_kind(value, kind):
                inquiry.fault("carry_out", "mark_of_another_type", name=name, **_told(value))
            elif kind.is_for_each_seat and value and len(value) != len(position.seats):
                facts = {"name": name, "found": len(value), "seats": len(position.seats)}
                inquiry.fault("public_facts", "fact_not_for_each_seat", name, **facts)
            elif kind.item is Card and value:
                cards = value if kind.is_several else [value]
                if not self._known.issuperset(cards):
                    inquiry.fault("public_facts", "secret_made_public", name, name=name)

    def _seen_by_all(self, position: Position) -> Iterator[Card]:
        for zone, pile in position.piles.items():
            shown = min(self._inquiry.game.faces_shown(position, s, zone) for s in position.seats)
            yield from pile[max(0, len(pile) - shown) :]


def check_event_facts(inquiry: Inquiry, event: Event) -> None:
    for name, declared in inquiry.game.event_facts.items():
        if (kind := kind_of(declared)) and not _is_of_kind(value := event.facts.get(name), kind):
            facts = {"name": name, "kind": event.kind, **_told(value)}
            inquiry.fault("event_facts", "event_fact_of_another_type", name, **facts)


def _is_of_kind(value: object, kind: Kind) -> bool:
    if value is None:
        return True
    if kind.is_several:
        return type(value) is tuple and all(_is_of_kind(each, Kind(kind.item)) for each in value)
    if kind.item is int:
        return isinstance(value, int) and not isinstance(value, Suit | Rank)
    try:
        return kind.fits(kind.typed(value))
    except ValueError:
        return False


def _told(value: object) -> dict[str, str]:
    return {"found": repr(value), "type": type(value).__name__}
