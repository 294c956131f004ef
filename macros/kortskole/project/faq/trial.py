"""The engine's yes or no to a question about a move, under any house rules."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from cardrules.core.fields import Field
from cardrules.core.game import Refusal
from cardrules.core.house_rules import Setting, other_settings, turned
from cardrules.tutor.goals import read_goal
from cardrules.tutor.lesson import AnyLesson


@dataclass(frozen=True)
class Trial:
    """Moves from a lesson's opening position. The last is the one in question."""

    lesson: AnyLesson
    moves: Sequence[Field]
    outcome: Field
    """A goal that must also hold for a yes, if it is given."""

    def verdict(self, settings: Collection[Setting] = ()) -> bool:
        """Under the usual rules with these settings, whatever the lesson fixes."""
        game = self.lesson.game
        position = replace(self.lesson.position, house=turned(game.house_rules(), *settings))
        goal = read_goal(self.outcome, game, position) if self.outcome.given else None
        progress = goal.start(position) if goal else None
        for field in self.moves:
            move = self.lesson.read_move(field)
            result = game.play(position, move)
            if isinstance(result, Refusal):
                # Only the move in question may give a no, or a typo would prove anything.
                if not settings and (goal or field is not self.moves[-1]):
                    raise field.error("illegal_move", value=field.value, rule=result.rule)
                return False
            position = result.position
            if goal and progress is not None:
                progress = goal.follow(progress, move.seat, result.events, position)
        return goal.met(progress) if goal and progress is not None else True

    def deciding_settings(self) -> list[Setting]:
        """Those that change the verdict, alone or by undoing what another has changed."""
        others, usual = list(other_settings(self.lesson.game.house_rules())), self.verdict()
        alone = [each for each in others if self.verdict([each]) != usual]

        def undoes(each: Setting) -> bool:
            pairs = ([other, each] for other in alone if other.switch != each.switch)
            return any(self.verdict(pair) == usual for pair in pairs)

        return [each for each in others if each in alone or undoes(each)]


def selections(settings: Sequence[Setting]) -> Iterator[tuple[Setting, ...]]:
    """Every way to have one or more of the settings."""
    for size in range(1, len({each.switch for each in settings}) + 1):
        for some in combinations(settings, size):
            if len({each.switch for each in some}) == size:
                yield some
