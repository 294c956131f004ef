"""A replay document's game, position and moves, and playing them through."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardrules.core.events import Event
from cardrules.core.game import AnyGame, Refusal
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.core.view import Outcome

OK = "ok"


class JudgedMove(NamedTuple):
    move: Move
    refusal: Refusal | None
    events: tuple[Event, ...]

    @property
    def verdict(self) -> str:
        return self.refusal.rule if self.refusal else OK


@dataclass(frozen=True)
class Playthrough:
    game: AnyGame
    opening: Position
    moves: Sequence[Move]
    verdicts: list[str]
    position: Position
    """The table at the end."""

    def judged_moves(self) -> Iterator[JudgedMove]:
        """They are played again, since a long replay's events would fill the memory."""
        return (judged for judged, _ in _judged(self.game, self.opening, self.moves))

    @property
    def legal(self) -> list[Move]:
        return self.game.legal_moves(self.position)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.position)


def play_through(game: AnyGame, opening: Position, moves: Sequence[Move]) -> Playthrough:
    """Try each move in turn, going on after a refusal."""
    verdicts, position = [], opening
    for judged, after in _judged(game, opening, moves):
        verdicts.append(judged.verdict)
        position = after
    return Playthrough(game, opening, moves, verdicts, position)


def _judged(
    game: AnyGame, position: Position, moves: Sequence[Move]
) -> Iterator[tuple[JudgedMove, Position]]:
    for move in moves:
        result = game.play(position, move)
        if isinstance(result, Refusal):
            yield JudgedMove(move, result, ()), position
        else:
            position = result.position
            yield JudgedMove(move, None, result.events), position
