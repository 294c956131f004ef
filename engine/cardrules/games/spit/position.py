"""A Spit position, and what can be read off it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from cardrules.kit import (
    Card,
    Field,
    HouseRules,
    Outcome,
    Pile,
    PileKey,
    Position,
    PositionFormat,
    RacePosition,
    Zone,
)
from cardrules.kit.racing import CENTRES, any_fits, centre, other

SLOTS = range(1, 6)
FORMAT = PositionFormat(
    seat_keys=(PileKey("layout", row=len(SLOTS)), PileKey("reserve")),
    table_keys=(PileKey("centre", row=2),),
    marks=("started", "lone_pile"),
)


@cache
def row(seat: int) -> tuple[Zone, ...]:
    """The five piles of a seat's layout."""
    return tuple(slot(seat, number) for number in SLOTS)


@cache
def slot(seat: int, number: int | None) -> Zone:
    return Zone("layout", seat, number)


@cache
def reserve(seat: int) -> Zone:
    return Zone("reserve", seat)


@dataclass(frozen=True)
class SpitHouseRules(HouseRules):
    same_rank: bool = False
    stack_ranks: bool = False

    may_be_set_aside = ("stack_ranks",)


@dataclass(frozen=True, kw_only=True)
class SpitPosition(RacePosition):
    house: SpitHouseRules
    started: bool
    lone_pile: int | None

    def layout_size(self, seat: int) -> int:
        return sum(self._heights[seat])

    def top_cards(self, seat: int) -> Mapping[Card, Zone]:
        return self._top_cards[seat]

    def seats_with_reserve(self) -> list[int]:
        return [seat for seat in self.seats if self[reserve(seat)]]

    def can_play(self, seat: int) -> bool:
        tops = [self[pile][-1] for pile in CENTRES if self[pile]]
        return any_fits(self.top_cards(seat), tops, self.house.same_rank)

    def can_shift(self, seat: int) -> bool:
        heights = self._heights[seat]
        return min(heights) == 0 and max(heights) > 1

    def can_stack(self, source: Zone, target: Zone) -> bool:
        moved, under = self.top(source), self.top(target)
        is_pair = moved and under and moved != under and moved.rank == under.rank
        return self.house.stack_ranks and bool(is_pair)

    @cached_property
    def round_ended(self) -> bool:
        if not self.started:
            return False
        if not all(map(self.layout_size, self.seats)):
            return True
        return not self.seats_with_reserve() and all(is_stuck(self, seat) for seat in self.seats)

    @cached_property
    def _heights(self) -> dict[int, list[int]]:
        return {seat: [len(self[pile]) for pile in row(seat)] for seat in self.seats}

    @cached_property
    def _top_cards(self) -> dict[int, dict[Card, Zone]]:
        return {
            seat: {cards[-1]: pile for pile in row(seat) if (cards := self[pile])}
            for seat in self.seats
        }

    def only_pile(self) -> Zone | None:
        """The centre pile of a round that has just one."""
        in_use = [pile for pile in CENTRES if self[pile]]
        return in_use[0] if len(in_use) == 1 else None

    def taker(self, pile: Zone) -> int:
        """Who must take a round's only pile: more layout cards, or else whose pile it is."""
        return max(self.seats, key=lambda seat: (self.layout_size(seat), seat == pile.number))


def setup(seats: int) -> dict[Zone, int]:
    layouts = {slot(seat, number): number for seat in (1, 2) for number in SLOTS}
    return layouts | {reserve(1): 11, reserve(2): 11}


def laid_out(seat: int, cards: Sequence[Card]) -> dict[Zone, Pile]:
    """Cards dealt from the end, in rows: piles 1-5, then 2-5, and so on. The rest is reserve."""
    pack = list(cards)
    piles: dict[Zone, Pile] = dict.fromkeys(row(seat), ())
    for first in range(len(SLOTS)):
        for pile in row(seat)[first:]:
            if pack:
                piles[pile] += (pack.pop(),)
    return piles | {reserve(seat): tuple(pack)}


def complete(piles: Position, source: Field) -> SpitPosition:
    lone_pile = source["lone_pile"]
    position = SpitPosition(
        **vars(piles),
        started=source["started"].flag(default=True),
        lone_pile=lone_pile.numbered("pile", 2) if lone_pile.given else None,
    )
    if position.started != any(position[pile] for pile in CENTRES):
        raise source["centre"].error("no_centre" if position.started else "centre_before_start")
    if not any(map(position.layout_size, position.seats)):
        raise source["players"].error("no_layouts")
    for seat in position.seats_with_reserve():
        if position.started and not position[centre(seat)]:
            raise source["centre"].error("reserve_without_centre", value=seat)
        if not position.started and not position.layout_size(seat):
            raise source["players"].items()[seat - 1].error("reserve_without_layout", value=seat)
    if position.lone_pile and not position[centre(position.lone_pile)]:
        raise lone_pile.error("empty_lone_pile", value=position.lone_pile)
    return position


def is_stuck(position: SpitPosition, seat: int) -> bool:
    if not position.started or not position.layout_size(seat):
        return False
    return not position.can_play(seat) and not position.can_shift(seat)


def outcome(position: SpitPosition) -> Outcome | None:
    if position.started:
        return None
    for seat in position.seats:
        if position.cards_of(seat) and not position.cards_of(other(seat)):
            return {"winner": other(seat)}
    return None if position.seats_with_reserve() else {"winner": None}


def faces_shown(position: SpitPosition, seat: int, zone: Zone) -> int:
    return 0 if zone.kind == "reserve" else 1
