"""The simple goals: something has happened, or the table is in some state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Final, Literal

from cardrules.core.events import Event
from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.position import Position
from cardrules.core.values import write_value
from cardrules.core.view import Outcome
from cardrules.tutor import FACTS, READER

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


_FILTERS: Mapping[str, Callable[[Any, Event], bool]] = {
    "kind": lambda kind, event: event.kind == kind,
    "seat": lambda seat, event: seat is None or event.seat in (seat, None),
    "card": lambda cards, event: all(card in event.cards for card in cards),
    "rank": lambda rank, event: any(card.rank == rank for card in event.cards),
    "count": lambda count, event: len(event.transfers) == count,
    "by": lambda rule, event: event.rule == rule,
    "from": lambda zone, event: any(each.source.zone == zone for each in event.transfers),
    "to": lambda zone, event: any(each.target.zone == zone for each in event.transfers),
}


def _has_fact(name: str, value: object, event: Event) -> bool:
    return name in event.facts and event.facts[name] == value


def happened(filters: Mapping[str, Any]) -> Happened:
    wanted = {"seat": READER, **filters}
    tests = tuple(partial(test, wanted[key]) for key, test in _FILTERS.items() if key in wanted)
    tests += tuple(partial(_has_fact, *each) for each in filters.get(FACTS, {}).items())
    return Happened(tests, filters.get("times", 1))


def _count(keys: Mapping[str, Any], game: AnyGame, now: Position) -> int:
    size = len(now[keys["zone"]])
    least, most = keys.get("is", keys.get("at_least", 0)), keys.get("is", keys.get("at_most", size))
    return int(max(0, least - size, size - most))


def _top(keys: Mapping[str, Any], game: AnyGame, now: Position) -> int:
    cards, rank = keys.get("card", ()), keys.get("rank")
    return not any(card in cards or card.rank == rank for card in now[keys["zone"]][-1:])


def _outcome(wanted: Outcome, game: AnyGame, now: Position) -> int:
    if (outcome := game.outcome(now)) and all(
        key in outcome and write_value(outcome[key]) == value for key, value in wanted.items()
    ):
        return 0
    winner = wanted.get("winner")
    return 1 + (len(now.cards_of(winner)) if winner else 0)


GAPS: Mapping[str, Callable[[Any, AnyGame, Position], int]] = {
    "count": _count,
    "top": _top,
    "has": lambda keys, game, now: sum(card not in now[keys["zone"]] for card in keys["card"]),
    "turn": lambda seat, game, now: now.marks()["turn"] != seat,
    "fact": lambda marks, game, now: sum(getattr(now, key) != each for key, each in marks.items()),
    "stuck": lambda seat, game, now: not game.is_stuck(now, seat),
    "outcome": _outcome,
}
"""How far a position is from each state that a goal can ask for."""
