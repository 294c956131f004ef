"""The simple goals: something has happened, or the table is in some state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final, Literal

from cardrules.core.events import Event
from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.notation import read_pile, read_rank
from cardrules.core.position import Position, Zone
from cardrules.tutor import READER

Progress = Any
"""How far a goal has come: whole numbers in nested tuples, shaped as the goal is."""
BEGUN: Final = "begun"
ENDED: Final = "ended"
Moment = Event | Literal["begun", "ended"]
"""The reader begins a move, something happens, or anyone's move ends."""


class Goal(ABC):
    @abstractmethod
    def start(self, position: Position) -> Progress: ...

    @abstractmethod
    def read(self, field: Field) -> Progress:
        """Progress that has been through JSON."""

    @abstractmethod
    def advance(self, progress: Progress, moment: Moment, position: Position) -> Progress:
        """Take note of one moment of a move that ends in `position`."""

    @abstractmethod
    def distance(self, progress: Progress) -> int:
        """A guess at the moves still needed, which is 0 exactly when the goal is met."""

    @property
    def needs_whole_move(self) -> bool:
        """Whether it is too early to call it met before the move has ended."""
        return True

    def follow(
        self, progress: Progress, seat: int, events: Sequence[Event], position: Position
    ) -> Progress:
        """Take note of a seat's whole move."""
        if seat == READER:
            progress = self.advance(progress, BEGUN, position)
        for event in events:
            progress = self.advance(progress, event, position)
        return self.advance(progress, ENDED, position)

    def met(self, progress: Progress) -> bool:
        return self.distance(progress) == 0

    def failed(self, progress: Progress) -> bool:
        """Whether it can never be met now."""
        return False

    def tally(self, progress: Progress) -> tuple[int, int]:
        """The parts done and the parts in all, as shown beside the task."""
        return int(self.met(progress)), 1


@dataclass(frozen=True)
class Happened(Goal):
    tests: tuple[Callable[[Event], bool], ...]
    times: int

    @property
    def needs_whole_move(self) -> bool:
        return False

    def start(self, position: Position) -> int:
        return 0

    def read(self, field: Field) -> int:
        return read_count(field, self.times)

    def advance(self, progress: int, moment: Moment, position: Position) -> int:
        matches = isinstance(moment, Event) and all(test(moment) for test in self.tests)
        return min(self.times, progress + matches)

    def distance(self, progress: int) -> int:
        return self.times - progress

    def tally(self, progress: int) -> tuple[int, int]:
        return progress, self.times


@dataclass(frozen=True)
class Holds(Goal):
    """Unlike an event, a state can stop holding again."""

    gap: Callable[[Position], int]

    def start(self, position: Position) -> int:
        return int(self.gap(position))

    def read(self, field: Field) -> int:
        return field.at_least(0)

    def advance(self, progress: int, moment: Moment, position: Position) -> int:
        return progress if moment == BEGUN else self.start(position)

    def distance(self, progress: int) -> int:
        return progress


def read_count(field: Field, most: int) -> int:
    if field.at_least(0) > most:
        raise field.error("bad_progress")
    return field.integer()


def read_zone(field: Field, position: Position) -> Zone:
    zones = {str(zone): zone for zone in position.piles}
    return zones[field.choice(zones, "unknown_zone")]


def read_happened(kind: str, field: Field, game: AnyGame, position: Position) -> Happened:
    field.only(("seat", "card", "rank", "count", "by", "from", "to", "times"))
    tests: list[Callable[[Event], bool]] = [lambda event: event.kind == kind]
    if str(field["seat"].value).strip().lower() != "any":
        seat = _read_seat(field["seat"], position) if field["seat"].given else READER
        tests.append(lambda event: event.seat in (seat, None))
    if cards := read_pile(field["card"]):
        tests.append(lambda event: all(card in event.cards for card in cards))
    if rank := field["rank"].optional(read_rank):
        tests.append(lambda event: any(card.rank == rank for card in event.cards))
    if field["count"].given:
        count = field["count"].at_least(0)
        tests.append(lambda event: len(event.transfers) == count)
    if field["by"].given:
        rule = field["by"].choice(game.rules, "unknown_rule")
        tests.append(lambda event: event.rule == rule)
    if field["from"].given:
        source = read_zone(field["from"], position)
        tests.append(lambda event: any(each.source.zone == source for each in event.transfers))
    if field["to"].given:
        target = read_zone(field["to"], position)
        tests.append(lambda event: any(each.target.zone == target for each in event.transfers))
    return Happened(tuple(tests), field["times"].at_least(1) if field["times"].given else 1)


def _read_seat(field: Field, position: Position) -> int:
    return field.numbered("seat", len(position.seats))


def _count(field: Field, game: AnyGame, position: Position) -> Holds:
    zone = read_zone(field.only(("zone", "is", "at_least", "at_most"))["zone"], position)
    exact, least, most = (
        field[key].optional(Field.integer) for key in ("is", "at_least", "at_most")
    )
    if exact is not None:
        least = most = exact
    elif least is None and most is None:
        raise field.error("needs_one_of", known=("is", "at_least", "at_most"))

    def gap(now: Position) -> int:
        size = len(now[zone])
        return max(0, (least or 0) - size, 0 if most is None else size - most)

    return Holds(gap)


def _top(field: Field, game: AnyGame, position: Position) -> Holds:
    zone = read_zone(field.only(("zone", "card", "rank"))["zone"], position)
    cards, rank = read_pile(field["card"]), field["rank"].optional(read_rank)
    if not cards and not rank:
        raise field.error("needs_one_of", known=("card", "rank"))
    return Holds(lambda now: not any(card in cards or card.rank == rank for card in now[zone][-1:]))


def _has(field: Field, game: AnyGame, position: Position) -> Holds:
    zone = read_zone(field.only(("zone", "card"))["zone"], position)
    if not (cards := read_pile(field["card"])):
        raise field["card"].error("missing")
    return Holds(lambda now: sum(card not in now[zone] for card in cards))


def _turn(field: Field, game: AnyGame, position: Position) -> Holds:
    if game.is_race:
        raise field.error("no_turns")
    seat = _read_seat(field, position)
    return Holds(lambda now: now.marks()["turn"] != seat)


def _stuck(field: Field, game: AnyGame, position: Position) -> Holds:
    seat = _read_seat(field, position)
    return Holds(lambda now: not game.is_stuck(now, seat))


def _outcome(field: Field, game: AnyGame, position: Position) -> Holds:
    wanted = {
        key: field[key].optional(Field.integer) for key in field.only(game.outcome_keys).mapping()
    }
    winner = wanted.get("winner")

    def gap(now: Position) -> int:
        if (outcome := game.outcome(now)) and wanted.items() <= outcome.items():
            return 0
        return 1 + (len(now.cards_of(winner)) if winner else 0)

    return Holds(gap)


STATES = {
    "count": _count,
    "top": _top,
    "has": _has,
    "turn": _turn,
    "stuck": _stuck,
    "outcome": _outcome,
}
