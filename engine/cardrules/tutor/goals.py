"""Goals that join other goals, and the reading of a whole goal."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from cardrules.events import Event
from cardrules.fields import Field
from cardrules.game import AnyGame
from cardrules.position import Position
from cardrules.tutor.conditions import STATES, Goal, Progress, read_happened

WAITED = "waited"
"""The one event that the tutor adds to a game's own."""


@dataclass(frozen=True)
class _SideBySide(Goal):
    parts: tuple[Goal, ...]

    def start(self, position: Position) -> Progress:
        return tuple(part.start(position) for part in self.parts)

    def advance(self, progress: Progress, event: Event | None, position: Position) -> Progress:
        return tuple(part.advance(own, event, position) for part, own in self._paired(progress))

    def _paired(self, progress: Progress) -> list[tuple[Goal, Progress]]:
        return list(zip(self.parts, progress, strict=True))


class All(_SideBySide):
    def distance(self, progress: Progress) -> int:
        return sum(part.distance(own) for part, own in self._paired(progress))

    def failed(self, progress: Progress) -> bool:
        return any(part.failed(own) for part, own in self._paired(progress))

    def tally(self, progress: Progress) -> tuple[int, int]:
        tallies = [part.tally(own) for part, own in self._paired(progress)]
        return sum(done for done, _ in tallies), sum(total for _, total in tallies)


class AnyOf(_SideBySide):
    def distance(self, progress: Progress) -> int:
        return min(part.distance(own) for part, own in self._paired(progress))

    def failed(self, progress: Progress) -> bool:
        return all(part.failed(own) for part, own in self._paired(progress))


@dataclass(frozen=True)
class InOrder(Goal):
    """Progress is the count of parts done, the next one's progress, and the rest's distance."""

    parts: tuple[Goal, ...]

    def start(self, position: Position) -> Progress:
        return self._settled(0, self.parts[0].start(position), position)

    def advance(self, progress: Progress, event: Event | None, position: Position) -> Progress:
        done, own, _ = progress
        if done == len(self.parts):
            return progress
        return self._settled(done, self.parts[done].advance(own, event, position), position)

    def distance(self, progress: Progress) -> int:
        done, own, later = progress
        return 0 if done == len(self.parts) else self.parts[done].distance(own) + int(later)

    def failed(self, progress: Progress) -> bool:
        done, own, _ = progress
        return not self.met(progress) and self.parts[done].failed(own)

    def tally(self, progress: Progress) -> tuple[int, int]:
        return progress[0], len(self.parts)

    def _settled(self, done: int, own: Progress, position: Position) -> Progress:
        while self.parts[done].met(own):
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

    def advance(self, progress: Progress, event: Event | None, position: Position) -> Progress:
        return progress if self.failed(progress) else self.part.advance(progress, event, position)

    def distance(self, progress: Progress) -> int:
        return int(self.failed(progress))

    def failed(self, progress: Progress) -> bool:
        return self.part.met(progress)

    def tally(self, progress: Progress) -> tuple[int, int]:
        return 0, 0


@dataclass(frozen=True)
class Within(Goal):
    """Progress is the number of moves that the reader has begun, and the part's progress."""

    moves: int
    part: Goal

    def start(self, position: Position) -> Progress:
        return 0, self.part.start(position)

    def advance(self, progress: Progress, event: Event | None, position: Position) -> Progress:
        used, own = progress
        if self.part.met(own) or used > self.moves:
            return progress
        used += event is None
        return used, own if used > self.moves else self.part.advance(own, event, position)

    def distance(self, progress: Progress) -> int:
        return self.part.distance(progress[1])

    def failed(self, progress: Progress) -> bool:
        return progress[0] > self.moves or self.part.failed(progress[1])

    def tally(self, progress: Progress) -> tuple[int, int]:
        return self.part.tally(progress[1])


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
    keys = field.only((*events, *STATES, *_JOINERS, "never", "within"), "unknown_goal").mapping()
    if len(keys) != 1:
        raise field.error("one_goal", found=len(keys))
    [key] = keys
    inner = field[key]
    if key in _JOINERS:
        if not (parts := tuple(read_goal(item, game, position) for item in inner.items())):
            raise inner.error("missing")
        return _JOINERS[key](parts)
    if key == "never":
        return Never(read_goal(inner, game, position))
    if key == "within":
        moves = inner.only(("moves", "goal"))["moves"].at_least(1)
        return Within(moves, read_goal(inner["goal"], game, position))
    if key in STATES:
        return STATES[key](inner, game, position)
    return read_happened(key, inner, game, position)
