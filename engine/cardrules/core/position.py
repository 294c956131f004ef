"""Where every card lies. Each game adds its own marks, such as whose turn it is."""

from collections.abc import ItemsView, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from cardrules.core.cards import Card, Pile
from cardrules.core.house_rules import HouseRules
from cardrules.core.notation import Move


class Zone(NamedTuple):
    """A place for cards: `stock`, `centre-1`, seat 2's `hand-2`, seat 1's third `layout-1-3`."""

    kind: str
    seat: int | None = None
    number: int | None = None

    def __str__(self) -> str:
        name = self.kind if self.seat is None else f"{self.kind}-{self.seat}"
        return name if self.number is None else f"{name}-{self.number}"


class Spot(NamedTuple):
    """One card's place. Two decks repeat a card, and a face-down card has no name."""

    zone: Zone
    index: int  # type: ignore[assignment]  # It hides `tuple.index`.


class Piles(Mapping[Zone, Pile]):
    """The cards in each zone, frozen. Zones keep the order in which a position is written."""

    __slots__ = ("_piles",)

    def __init__(self, piles: Mapping[Zone, Pile]) -> None:
        self._piles = dict(piles)

    def __getitem__(self, zone: Zone) -> Pile:
        return self._piles[zone]

    def __iter__(self) -> Iterator[Zone]:
        return iter(self._piles)

    def __len__(self) -> int:
        return len(self._piles)

    def items(self) -> ItemsView[Zone, Pile]:
        return self._piles.items()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Piles) and self._piles == other._piles

    def __hash__(self) -> int:
        return hash(tuple(self._piles.values()))

    def __repr__(self) -> str:
        return repr({str(zone): pile for zone, pile in self._piles.items()})

    def thaw(self) -> dict[Zone, Pile]:
        return self._piles.copy()


@dataclass(frozen=True, kw_only=True)
class Position:
    piles: Piles
    seats: range
    house: HouseRules
    seed: int
    public_moves: tuple[Move, ...] = field(default=(), compare=False, repr=False)
    """Kept only in a game that `remembers_moves`. No rule may depend on them."""

    def __getitem__(self, zone: Zone) -> Pile:
        return self.piles._piles[zone]  # The engine's commonest call, so it goes straight there.

    def top(self, zone: Zone) -> Card | None:
        pile = self[zone]
        return pile[-1] if pile else None

    def cards_of(self, seat: int) -> Pile:
        """All the cards in a seat's keeping."""
        return sum((pile for zone, pile in self.piles.items() if zone.seat == seat), ())

    def marks(self) -> dict[str, object]:
        """The game's own keys of a written position, as JSON values."""
        return {}

    def with_piles(self, piles: Mapping[Zone, Pile]) -> Self:
        return replace(self, piles=Piles(self.piles.thaw() | dict(piles)))
