"""The `Game` protocol, filled in for games in which the players take turns."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, TypeVar

from cardrules.core.events import Changes
from cardrules.core.fields import Field
from cardrules.core.game import Refusal
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.core.view import Outcome
from cardrules.kit.area_game import AreaGame, MarkedPosition


@dataclass(frozen=True, kw_only=True)
class TurnPosition(MarkedPosition):
    """Subclass it for more marks. Each needs a type and a default."""

    turn: int | None = None
    """None once the game is over."""


T = TypeVar("T", bound=TurnPosition)


class TurnGame(AreaGame[T]):
    """Seat 1 begins, a player with no move passes, and the first with no cards wins.

    A game declares `name`, `rules`, its areas and `verbs`, and writes `objection`, `carry_out`
    and `gestures`. It may override anything else.
    """

    position_type: ClassVar[type[TurnPosition]] = TurnPosition
    event_kinds: ClassVar[tuple[str, ...]] = ("played", "drew", "passed", "won", "blocked")
    is_race = False

    @abstractmethod
    def objection(self, position: T, move: Move) -> Refusal | None:
        """What is wrong with a move that is made in turn, and with the player's own cards."""

    def check(self, position: T, move: Move) -> Refusal | None:
        if position.turn is None:
            return Refusal(self.ending_rule, "game_over")
        if move.seat != position.turn:
            return Refusal(self.waiting_rule, "not_your_turn", {"seat": position.turn})
        return self._foreign_card(position, move) or self.objection(position, move)

    def end_turn(self, table: Changes[T], next_seat: int | None = None) -> None:
        """Close a move. The turn goes round, or to `next_seat`, unless the game is over."""
        if self._record_the_end(table):
            table.mark(turn=None)
            return
        position, seats = table.position, len(table.before.seats)
        step = -1 if "clockwise" in self.public_facts and not vars(position)["clockwise"] else 1
        first = min(next_seat, seats + 1) if next_seat else (table.before.turn or 0) + step
        for seat in ((first - 1 + step * later) % seats + 1 for later in range(seats)):
            if self.could_move(position, seat):
                table.mark(turn=seat)
                return
            table.record("passed", self.waiting_rule, seat)

    def could_move(self, position: T, seat: int) -> bool:
        """Whether the seat would have a move, if it were its turn."""
        return self.can_move(replace(position, turn=seat), seat)

    def outcome(self, position: T) -> Outcome | None:
        winner = self.winner(position)
        if winner or not any(self.could_move(position, seat) for seat in position.seats):
            return self.ended(position, winner or None)
        return None

    def is_stuck(self, position: T, seat: int) -> bool:
        return False

    def complete(self, piles: Position, source: Field) -> T:
        position = super().complete(piles, source)
        if self.outcome(position):
            return replace(position, turn=None)
        if not (turn := source["turn"]).given:
            first = next(seat for seat in position.seats if self.could_move(position, seat))
            return replace(position, turn=first)
        if not self.could_move(position, turn.numbered("seat", len(position.seats))):
            raise turn.error("turn_without_move", value=turn.value)
        return position

    def status(self, position: T, seat: int) -> str | None:
        return "turn" if position.turn == seat else None
