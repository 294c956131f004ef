"""Goals that join other goals, and the reading of a whole goal."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.position import Position
from cardrules.tutor.conditions import (
    BEGUN,
    ENDED,
    GAPS,
    Goal,
    Holds,
    Moment,
    Progress,
    happened,
    read_count,
)
from cardrules.tutor.grammar import EVENT, GOAL, WrittenGoal
from cardrules.tutor.grammar.terms import Scope


@dataclass(frozen=True)
class _Joined(Goal):
    parts: tuple[Goal, ...]

    @property
    def needs_whole_move(self) -> bool:
        return any(part.needs_whole_move for part in self.parts)


class _SideBySide(_Joined):
    def start(self, position: Position) -> Progress:
        return tuple(part.start(position) for part in self.parts)

    def read(self, field: Field) -> Progress:
        items = _row(field, len(self.parts))
        return tuple(part.read(item) for part, item in zip(self.parts, items, strict=True))

    def advance(self, progress: Progress, moment: Moment, position: Position) -> Progress:
        return tuple(part.advance(own, moment, position) for part, own in self.paired(progress))

    def paired(self, progress: Progress) -> list[tuple[Goal, Progress]]:
        return list(zip(self.parts, progress, strict=True))


class All(_SideBySide):
    def distance(self, progress: Progress) -> int:
        return sum(part.distance(own) for part, own in self.paired(progress))

    def failed(self, progress: Progress) -> bool:
        return any(part.failed(own) for part, own in self.paired(progress))

    def tally(self, progress: Progress) -> tuple[int, int]:
        tallies = [part.tally(own) for part, own in self.paired(progress)]
        return sum(done for done, _ in tallies), sum(total for _, total in tallies)


class AnyOf(_SideBySide):
    def distance(self, progress: Progress) -> int:
        return min(part.distance(own) for part, own in self.paired(progress))

    def failed(self, progress: Progress) -> bool:
        return all(part.failed(own) for part, own in self.paired(progress))


class InOrder(_Joined):
    """Progress is the count of parts done, the next one's progress, and the rest's distance."""

    def start(self, position: Position) -> Progress:
        return self._settled(0, self.parts[0].start(position), ENDED, position)

    def read(self, field: Field) -> Progress:
        first, own, later = _row(field, 3)
        if (done := read_count(first, len(self.parts))) == len(self.parts):
            return done, 0, 0
        return done, self.parts[done].read(own), later.at_least(0)

    def advance(self, progress: Progress, moment: Moment, position: Position) -> Progress:
        done, own, later = progress
        if done == len(self.parts):
            return progress
        own = self.parts[done].advance(own, moment, position)
        if moment != ENDED and not self.parts[done].met(own):
            return done, own, later  # The rest is measured anew when the move ends.
        return self._settled(done, own, moment, position)

    def distance(self, progress: Progress) -> int:
        done, own, later = progress
        return 0 if done == len(self.parts) else self.parts[done].distance(own) + int(later)

    def failed(self, progress: Progress) -> bool:
        done, own, _ = progress
        return not self.met(progress) and self.parts[done].failed(own)

    def tally(self, progress: Progress) -> tuple[int, int]:
        return progress[0], len(self.parts)

    def _settled(self, done: int, own: Progress, moment: Moment, position: Position) -> Progress:
        while (part := self.parts[done]).met(own):
            if moment != ENDED and part.needs_whole_move:
                break
            done += 1
            if done == len(self.parts):
                return done, 0, 0
            own = self.parts[done].start(position)
        later = sum(max(1, part.distance(part.start(position))) for part in self.parts[done + 1 :])
        return done, own, later


@dataclass(frozen=True)
class Never(Goal):
    part: Goal

    def start(self, position: Position) -> Progress:
        return self.part.start(position)

    def read(self, field: Field) -> Progress:
        return self.part.read(field)

    def advance(self, progress: Progress, moment: Moment, position: Position) -> Progress:
        return progress if self.failed(progress) else self.part.advance(progress, moment, position)

    def distance(self, progress: Progress) -> int:
        return int(self.failed(progress))

    def failed(self, progress: Progress) -> bool:
        return self.part.met(progress)

    def tally(self, progress: Progress) -> tuple[int, int]:
        return 0, 0


@dataclass(frozen=True)
class Within(Goal):
    """Progress is the moves the reader has begun, the part's progress, and 1 once it is met."""

    moves: int
    part: Goal

    @property
    def needs_whole_move(self) -> bool:
        return self.part.needs_whole_move

    def start(self, position: Position) -> Progress:
        own = self.part.start(position)
        return 0, own, int(self.part.met(own))

    def read(self, field: Field) -> Progress:
        used, own, in_time = _row(field, 3)
        return used.at_least(0), self.part.read(own), read_count(in_time, 1)

    def advance(self, progress: Progress, moment: Moment, position: Position) -> Progress:
        used, own, in_time = progress
        if in_time or used > self.moves:
            return progress
        used += moment == BEGUN
        if used <= self.moves:
            own = self.part.advance(own, moment, position)
        return used, own, int(moment == ENDED and self.part.met(own))

    def distance(self, progress: Progress) -> int:
        return self.part.distance(progress[1])

    def failed(self, progress: Progress) -> bool:
        return progress[0] > self.moves or self.part.failed(progress[1])

    def tally(self, progress: Progress) -> tuple[int, int]:
        return self.part.tally(progress[1])


def _row(field: Field, length: int) -> list[Field]:
    if len(items := field.items()) != length:
        raise field.error("bad_progress")
    return items


_JOINERS: Mapping[str, Callable[[tuple[Goal, ...]], Goal]] = {
    "all": All,
    "any": AnyOf,
    "in_order": InOrder,
}


def read_goal(field: Field, game: AnyGame, position: Position) -> Goal:
    return _goal(GOAL.read(field, Scope(game, position)), game)


def _goal(written: WrittenGoal, game: AnyGame) -> Goal:
    word, value = written
    if word == EVENT:
        return happened(value)
    if word in _JOINERS:
        return _JOINERS[word](tuple(_goal(part, game) for part in value))
    if word == "never":
        return Never(_goal(value, game))
    if word == "within":
        return Within(value["moves"], _goal(value["goal"], game))
    return Holds(partial(GAPS[word], value, game))
