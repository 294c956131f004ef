"""A Stress position, and what can be read off it."""

from dataclasses import dataclass
from functools import cache, cached_property

from cardrules.kit import (
    Field,
    HouseRules,
    Outcome,
    PileKey,
    Position,
    PositionFormat,
    RacePosition,
    Zone,
)
from cardrules.kit.racing import CENTRES, any_fits, other

HAND_SIZE = 5
RESERVES = (Zone("reserve", number=1), Zone("reserve", number=2))
FORMAT = PositionFormat(
    seat_keys=(PileKey("hand"), PileKey("draw")),
    table_keys=(PileKey("centre", row=2), PileKey("reserves", row=2, kind="reserve")),
    marks=("started", "called"),
)


@cache
def hand(seat: int) -> Zone:
    return Zone("hand", seat)


@cache
def draw_pile(seat: int) -> Zone:
    return Zone("draw", seat)


@dataclass(frozen=True)
class SpeedHouseRules(HouseRules):
    same_rank: bool = False
    victory_call: bool = False


@dataclass(frozen=True, kw_only=True)
class SpeedPosition(RacePosition):
    house: SpeedHouseRules
    started: bool
    called: int | None

    def cards_left(self, seat: int) -> int:
        return len(self[hand(seat)]) + len(self[draw_pile(seat)])

    def can_draw(self, seat: int) -> bool:
        return len(self[hand(seat)]) < HAND_SIZE and bool(self[draw_pile(seat)])

    def can_play(self, seat: int) -> bool:
        tops = [self[pile][-1] for pile in CENTRES]
        return any_fits(self[hand(seat)], tops, self.house.same_rank)

    @cached_property
    def result(self) -> Outcome | None:
        finished = next((seat for seat in self.seats if not self.cards_left(seat)), None)
        if winner := self.called if self.house.victory_call else finished:
            return {"winner": winner, "points": self.cards_left(other(winner))}
        return {"winner": None, "points": 0} if _is_blocked(self) else None


def setup(seats: int) -> dict[Zone, int]:
    players = {hand(1): HAND_SIZE, draw_pile(1): 15, hand(2): HAND_SIZE, draw_pile(2): 15}
    return players | dict.fromkeys(CENTRES, 1) | dict.fromkeys(RESERVES, 5)


def complete(piles: Position, source: Field) -> SpeedPosition:
    called = source["called"]
    position = SpeedPosition(
        **vars(piles),
        started=source["started"].flag(default=True),
        called=called.numbered("seat", 2) if called.given else None,
    )
    for seat, player in enumerate(source["players"].items(), start=1):
        if (size := len(position[hand(seat)])) > HAND_SIZE:
            raise player["hand"].error("hand_too_big", found=size)
    if not all(position[pile] for pile in CENTRES):
        raise source["centre"].error("empty_centre")
    if not (position.house.victory_call or any(map(position.cards_left, position.seats))):
        raise source["players"].error("nobody_has_cards")
    if position.called and not position.house.victory_call:
        raise called.error("called_without_rule")
    if position.called and position.cards_left(position.called):
        raise called.error("called_with_cards", value=position.called)
    return position


def is_stuck(position: SpeedPosition, seat: int) -> bool:
    if not position.started or not position.cards_left(seat):
        return False
    return not position.can_draw(seat) and not position.can_play(seat)


def outcome(position: SpeedPosition) -> Outcome | None:
    return position.result


def faces_shown(position: SpeedPosition, seat: int, zone: Zone) -> int:
    if zone in CENTRES:
        return 1 if position.started else 0
    return len(position[zone]) if zone == hand(seat) else 0


def _is_blocked(position: SpeedPosition) -> bool:
    if not all(is_stuck(position, seat) for seat in position.seats):
        return False
    middle = [card for zone in CENTRES + RESERVES for card in position[zone]]
    return not any_fits(position[hand(1)] + position[hand(2)], middle, position.house.same_rank)
