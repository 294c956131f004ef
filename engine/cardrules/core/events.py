"""What a move caused. Events drive animation, narration and lesson goals."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from cardrules.core.cards import Card, Pile
from cardrules.core.position import Piles, Position, Spot, Zone

P = TypeVar("P", bound=Position)
Route = tuple[Spot, Spot | Zone]
"""Where a card is, and where it goes: to a given spot, or on top of a zone."""


class Transfer(NamedTuple):
    card: Card
    source: Spot
    """Counted before the event."""
    target: Spot
    """Counted after it. The same as the source for a card that only turns over."""


class Event(NamedTuple):
    kind: str
    rule: str
    seat: int | None
    """Who did it. None for what the players do together."""
    transfers: tuple[Transfer, ...] = ()
    facts: Mapping[str, object] = {}

    @property
    def cards(self) -> Pile:
        return tuple(transfer.card for transfer in self.transfers)

    def carried_out(self, piles: Mapping[Zone, Pile]) -> dict[Zone, Pile]:
        """The piles that this event changes, as they lie after it."""
        after = _without(piles, [transfer.source for transfer in self.transfers])
        for transfer in sorted(self.transfers, key=lambda transfer: transfer.target.index):
            zone, index = transfer.target.zone, transfer.target.index
            pile = after.get(zone, piles[zone])
            after[zone] = (*pile[:index], transfer.card, *pile[index:])
        return after


class Changes(Generic[P]):
    """Scratch paper for one move. Cards move only by events, so the two cannot disagree."""

    def __init__(self, position: P) -> None:
        self.before = position
        self._piles = position.piles.thaw()
        self._marks: dict[str, Any] = {}
        self._events: list[Event] = []
        self._position: P | None = position
        """Kept until the next change, with whatever it has worked out about itself."""

    def __getitem__(self, zone: Zone) -> Pile:
        return self._piles[zone]

    def spots(self, zone: Zone) -> list[Spot]:
        return [Spot(zone, index) for index in range(len(self[zone]))]

    def top(self, zone: Zone) -> Spot:
        return Spot(zone, len(self[zone]) - 1)

    def find(self, cards: Iterable[Card], *zones: Zone) -> list[Spot]:
        """A spot for each card; a card that is named twice gets two."""
        free: dict[Card, list[tuple[Zone, int]]] = {}
        for zone in zones:
            for index, card in enumerate(self[zone]):
                free.setdefault(card, []).append((zone, index))
        return [Spot(*free[card].pop(0)) for card in cards]

    def record(
        self, kind: str, rule: str, seat: int | None, routes: Sequence[Route] = (), **facts: object
    ) -> None:
        """Note an event, and move its cards in the order given."""
        sizes = {zone: len(pile) for zone, pile in self._piles.items()}
        for source, _ in routes:
            sizes[source.zone] -= 1
        transfers = []
        for source, to in routes:
            target = to if isinstance(to, Spot) else Spot(to, sizes[to])
            sizes[target.zone] += 1
            transfers.append(Transfer(self[source.zone][source.index], source, target))
        event = Event(kind, rule, seat, tuple(transfers), facts)
        self._events.append(event)
        if transfers:
            self._piles |= event.carried_out(self._piles)
            self._position = None

    def mark(self, **marks: object) -> None:
        """Change the position's other fields."""
        self._marks |= marks
        self._position = None

    @property
    def position(self) -> P:
        """The position so far."""
        if self._position is None:
            self._position = replace(self.before, piles=Piles(self._piles), **self._marks)
        return self._position

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._events)


def _without(piles: Mapping[Zone, Pile], spots: Sequence[Spot]) -> dict[Zone, Pile]:
    left: dict[Zone, Pile] = {}
    for spot in sorted(spots, key=lambda spot: -spot.index):
        pile = left.get(spot.zone, piles[spot.zone])
        left[spot.zone] = pile[: spot.index] + pile[spot.index + 1 :]
    return left
