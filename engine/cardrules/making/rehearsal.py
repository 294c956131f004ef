"""The teacher plays at the table: a goal's solution, or a game that is to be an example."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardrules.bots import computer_move
from cardrules.core.fields import Field
from cardrules.core.game import Refusal
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.core.wording import Wording
from cardrules.making.draft import EXAMPLE, Draft, Story
from cardrules.making.laying import opening
from cardrules.making.limits import MOST_EXAMPLE_MOVES
from cardrules.tutor import READER, WAIT
from cardrules.tutor.conditions import Holds
from cardrules.tutor.exercise import Action, Exercise, Played
from cardrules.tutor.grammar.terms import Scope
from cardrules.tutor.grammar.words import ACTION
from cardrules.tutor.opponents import Opponents
from cardrules.tutor.viewpoint import Viewpoint

_NO_END = Holds(lambda position: 1)


class Go(NamedTuple):
    """One thing that the teacher did, and the moves that came of it."""

    action: Action
    played: Sequence[Played]


class Rehearsal(Viewpoint):
    """Raises InputError, unless the draft's table is possible and its moves can be made."""

    def __init__(self, draft: Draft, wording: Wording) -> None:
        self.draft, self.game, self.house, self.wording = draft, draft.game, draft.house, wording
        self.opening = opening(draft)
        self.goes: list[Go] = []
        for field in map(Field, draft.moves):
            if not isinstance(self.make(field), Go):
                raise field.error("illegal_move")

    @property
    def position(self) -> Position:
        return self.goes[-1].played[-1].after if self.goes else self.opening

    @property
    def may_wait(self) -> bool:
        return self._exercise(still=False).may_wait(self.position)

    def read_action(self, field: Field) -> Action:
        return ACTION.read(field, Scope(self.game, self.opening))

    def make(self, field: Field) -> Go | Refusal | None:
        """None for a wait that is not called for. A solution ends where the pupil's will."""
        action = self.read_action(field)
        if action == WAIT and not self.may_wait:
            return None
        exercise = self._exercise(still=action != WAIT and self.draft.ask != EXAMPLE)
        result = exercise.attempt(exercise.start(self.position), action)
        if result.refusal:
            return result.refusal
        if action == WAIT and len(result.played) == 1:
            return None
        self.goes.append(Go(action, result.played))
        return self.goes[-1]

    def story(self) -> Story | None:
        moves = [*self._moves()][:MOST_EXAMPLE_MOVES]
        return Story.of(self.draft.spread, moves) if moves else None

    def _moves(self) -> Iterator[Move]:
        for action, played in self.goes:
            if isinstance(action, Move):
                yield action
            replies = (each for each in played if each.seat != READER)
            yield from filter(None, (computer_move(self.game, e.before, e.seat) for e in replies))

    def _exercise(self, still: bool) -> Exercise:
        return Exercise(self.game, _NO_END, Opponents(still=still))
