"""The engine's yes or no to a question about a move, under any house rules."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from cardrules.core.fields import Field
from cardrules.core.game import Refusal
from cardrules.tutor.goals import read_goal
from cardrules.tutor.lesson import AnyLesson


@dataclass(frozen=True)
class Trial:
    """Moves from a lesson's opening position. The last is the one in question."""

    lesson: AnyLesson
    moves: Sequence[Field]
    outcome: Field
    """A goal that must also hold for a yes, if it is given."""

    def verdict(self, turned: Collection[str] = ()) -> bool:
        """Under the usual rules with these switches turned, whatever the lesson fixes."""
        game, house = self.lesson.game, self.lesson.game.house_rules()
        for switch in turned:
            house = house.flipped(switch)
        position = replace(self.lesson.position, house=house)
        goal = read_goal(self.outcome, game, position) if self.outcome.given else None
        progress = goal.start(position) if goal else None
        for field in self.moves:
            move = self.lesson.read_move(field)
            result = game.play(position, move)
            if isinstance(result, Refusal):
                # Only the move in question may give a no, or a typo would prove anything.
                if not turned and (goal or field is not self.moves[-1]):
                    raise field.error("illegal_move", value=field.value, rule=result.rule)
                return False
            position = result.position
            if goal and progress is not None:
                progress = goal.follow(progress, move.seat, result.events, position)
        return goal.met(progress) if goal and progress is not None else True

    def deciding_switches(self) -> list[str]:
        """Those that change the verdict, alone or by undoing what another has changed."""
        switches, usual = self.lesson.house.switches(), self.verdict()
        alone = [switch for switch in switches if self.verdict([switch]) != usual]
        return [
            switch
            for switch in switches
            if switch in alone or any(self.verdict([other, switch]) == usual for other in alone)
        ]


def selections(switches: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Every way to turn one or more of the switches."""
    for size in range(1, len(switches) + 1):
        yield from combinations(switches, size)
