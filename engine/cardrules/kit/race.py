"""The `Game` protocol, filled in for games in which two players race, with no turns."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from cardrules.core.events import Changes
from cardrules.core.game import Refusal
from cardrules.core.notation import Move
from cardrules.core.view import Outcome
from cardrules.kit.area_game import AreaGame, MarkedPosition


@dataclass(frozen=True, kw_only=True)
class RacePosition(MarkedPosition):
    """Subclass it for marks. Each needs a type and a default."""


R = TypeVar("R", bound=RacePosition)


class RaceGame(AreaGame[R]):
    """Either player may move at any moment, and the first with no cards wins.

    A game declares `name`, `rules`, its areas and `verbs`, and writes `objection`, `carry_out`
    and `gestures`. It may override anything else.
    """

    position_type: ClassVar[type[RacePosition]] = RacePosition
    event_kinds: ClassVar[tuple[str, ...]] = ("played", "drew", "turned", "won", "blocked")
    is_race = True

    def objection(self, position: R, move: Move) -> Refusal | None:
        """What is wrong with a move that is made with the player's own cards."""
        return None

    def check(self, position: R, move: Move) -> Refusal | None:
        if self.winner(position):
            return Refusal(self.ending_rule, "game_over")
        return self._foreign_card(position, move) or self.objection(position, move)

    def end_move(self, table: Changes[R]) -> None:
        """Close a move, with the win or the draw if it has ended the game."""
        self._record_the_end(table)

    def outcome(self, position: R) -> Outcome | None:
        winner = self.winner(position)
        if winner or not any(self.can_move(position, seat) for seat in position.seats):
            return self.ended(position, winner)
        return None

    def is_stuck(self, position: R, seat: int) -> bool:
        """Whether the seat can neither play a card nor refill."""
        own = self._own_moves(position, seat)
        return not self.winner(position) and all(self.check(position, move) for move in own)

    def _own_moves(self, position: R, seat: int) -> Iterator[Move]:
        moves = self.candidates(position, seat)
        return (move for move in moves if move.cards or move.verb == self.refill_verb)
