"""A goal pursued against opponents: what follows from each thing that the reader does."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from cardrules.bots import computer_move
from cardrules.core.events import Event
from cardrules.core.game import Accepted, AnyGame, Refusal
from cardrules.core.house_rules import HouseRules
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.tutor import READER, WAIT, WAITED
from cardrules.tutor.conditions import Goal, Progress
from cardrules.tutor.opponents import Cue, Opponents

Action = Move | Literal["wait"]
_MOST_REPLIES = 500
"""Computer players can go round for ever once the reader is out."""


class Attempt(NamedTuple):
    """Where the reader has got to. It holds no history."""

    position: Position
    progress: Progress
    cues_done: int = 0


class Played(NamedTuple):
    """One accepted move, by anyone."""

    seat: int
    before: Position
    after: Position
    events: tuple[Event, ...]


class Result(NamedTuple):
    attempt: Attempt
    played: tuple[Played, ...] = ()
    refusal: Refusal | None = None
    """With moves in `played` too, the reader lost a race."""


def action_text(action: Action) -> str:
    return action if isinstance(action, str) else action.action


@dataclass(frozen=True)
class Exercise:
    game: AnyGame
    goal: Goal
    opponents: Opponents
    plainer: HouseRules | None = None
    """With these, only the moves that they too allow are tried, unless another must be made."""

    def start(self, position: Position) -> Attempt:
        return Attempt(position, self.goal.start(position))

    def is_solved(self, attempt: Attempt) -> bool:
        return self.goal.met(attempt.progress)

    def may_wait(self, position: Position) -> bool:
        if self.game.outcome(position):
            return False
        stuck = self.game.is_race and self.game.is_stuck(position, READER)
        return stuck or not self.game.can_move(position, READER)

    def actions(self, attempt: Attempt) -> list[Action]:
        moves = self.game.legal_moves(attempt.position, READER)
        waiting: list[Action] = [WAIT] if self.allows(attempt, WAIT) else []
        if self.plainer:
            plain = replace(attempt.position, house=self.plainer)
            due = [move for move in moves if not self.game.check(plain, move)]
            if due or not self.game.can_move(attempt.position, READER):
                moves = due
        return [*moves, *waiting]

    def allows(self, attempt: Attempt, action: Action) -> bool:
        if isinstance(action, str):
            return not self.opponents.still and self.may_wait(attempt.position)
        return self.game.check(attempt.position, action) is None

    def attempt(self, attempt: Attempt, action: Action) -> Result:
        """The reader's action and the opponents' replies, as far as the goal if it is met."""
        if isinstance(action, str):
            return self._wait(attempt)
        result = Result(attempt)
        cue = self.opponents.cue(attempt.cues_done)
        if cue and cue.beats(action) and not self.game.check(attempt.position, action):
            result = self._follow(result, cue)
            if self.is_solved(result.attempt):
                return result._replace(refusal=self.game.check(result.attempt.position, action))
        result = self._make(result, action)
        if result.refusal:
            return result
        cue = self.opponents.cue(result.attempt.cues_done)
        if cue and cue.when == "move":
            return self._follow(result, cue)
        must_say_so = self.game.is_race and self.game.is_stuck(result.attempt.position, READER)
        if self.opponents.still or self.opponents.script or must_say_so:
            return result
        return self._computers_play(result)

    def _wait(self, attempt: Attempt) -> Result:
        event = Event(WAITED, self.game.waiting_rule, READER)
        waited = self._noted(Result(attempt), Accepted(attempt.position, (event,)), READER)
        cue = self.opponents.cue(attempt.cues_done)
        if cue and cue.when == "wait" and (result := self._follow(waited, cue)) != waited:
            return result
        return self._computers_play(waited)

    def _follow(self, result: Result, cue: Cue) -> Result:
        """Make a cue's moves while they are legal. It keeps for later if its first is not."""
        cues_done = result.attempt.cues_done + 1
        for move in cue.moves:
            if self.is_solved(result.attempt) or self.game.check(result.attempt.position, move):
                break
            result = self._make(result, move)
            result = result._replace(attempt=result.attempt._replace(cues_done=cues_done))
        return result

    def _computers_play(self, result: Result) -> Result:
        for _ in range(_MOST_REPLIES):
            position = result.attempt.position
            # In a race they stop as soon as the reader can join in again.
            reader_is_back = self.game.is_race and self.game.can_move(position, READER)
            if reader_is_back or self.is_solved(result.attempt):
                break
            wishes = (computer_move(self.game, position, s) for s in position.seats if s != READER)
            if not (move := next(filter(None, wishes), None)):
                break
            result = self._make(result, move)
        return result

    def _make(self, result: Result, move: Move) -> Result:
        verdict = self.game.play(result.attempt.position, move)
        if isinstance(verdict, Refusal):
            return result._replace(refusal=verdict)
        return self._noted(result, verdict, move.seat)

    def _noted(self, result: Result, accepted: Accepted[Position], seat: int) -> Result:
        before, progress, cues_done = result.attempt
        progress = self.goal.follow(progress, seat, accepted.events, accepted.position)
        played = Played(seat, before, accepted.position, accepted.events)
        return Result(Attempt(accepted.position, progress, cues_done), (*result.played, played))
