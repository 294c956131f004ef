"""Goals that join other goals, and the reading of a whole goal."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from cardrules.core.fields import Faults, Field, read_each
from cardrules.core.game import AnyGame
from cardrules.core.position import Position
from cardrules.tutor.conditions import (
    BEGUN,
    ENDED,
    STATES,
    Goal,
    Moment,
    Progress,
    read_count,
    read_happened,
)

WAITED = "waited"
"""The one event that the tutor adds to a game's own."""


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
    """A goal is a mapping with one key. An event with no filters may be written as its name."""
    events = (*game.event_kinds, WAITED)
    if isinstance(field.value, str):
        kind = field.choice(events, "unknown_goal")
        return read_happened(kind, Field(None, field.path), game, position)
    if not field.given:
        raise field.error("missing")
    keys = field.only((*events, *STATES, *_JOINERS, "never", "within"), "unknown_goal").mapping()
    if len(keys) != 1:
        raise field.error("one_goal", found=len(keys))
    [key] = keys
    inner = field[key]
    if key in _JOINERS:
        if not (
            parts := tuple(read_each(lambda item: read_goal(item, game, position), inner.items()))
        ):
            raise inner.error("missing")
        return _JOINERS[key](parts)
    if key == "never":
        return Never(read_goal(inner, game, position))
    if key == "within":
        return _read_within(inner, game, position)
    if key in STATES:
        return inner.key_by_key(lambda keys: STATES[key](keys, game, position))
    return inner.key_by_key(lambda keys: read_happened(key, keys, game, position))


def _read_within(field: Field, game: AnyGame, position: Position) -> Within:
    faults = Faults()
    faults.read(field.only, ("moves", "goal"))
    moves = faults.read(field["moves"].at_least, 1)
    part = faults.read(read_goal, field["goal"], game, position)
    if faults.found or not moves or not part:
        raise faults.joined()
    return Within(moves, part)
