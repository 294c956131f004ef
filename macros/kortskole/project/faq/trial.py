"""The engine's yes or no to a question about a move, under any house rules."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from cardrules.core.fields import Field
from cardrules.core.game import Refusal
from cardrules.core.house_rules import HouseRules, Setting, other_settings, settings_of, turned
from cardrules.tutor.goals import read_goal
from cardrules.tutor.lesson import AnyLesson


@dataclass(frozen=True)
class Trial:
    """Moves from a lesson's opening position. The last is the one in question."""

    lesson: AnyLesson
    moves: Sequence[Field]
    outcome: Field
    """A goal that must also hold for a yes, if it is given."""

    def verdict(self, settings: Collection[Setting] = (), *, is_strict: bool = True) -> bool:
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
                if is_strict and not settings and (goal or field is not self.moves[-1]):
                    raise field.error("illegal_move", value=field.value, rule=result.rule)
                return False
            position = result.position
            if goal and progress is not None:
                progress = goal.follow(progress, move.seat, result.events, position)
        return goal.met(progress) if goal and progress is not None else True

    def deciding_settings(self, ignored: Collection[str] = ()) -> list[Setting]:
        """Those that change the verdict, alone or by undoing what another has changed."""
        house, usual = self.lesson.game.house_rules(), self.verdict()
        others = [each for each in other_settings(house) if each.switch not in ignored]
        alone = [each for each in others if self.verdict([each]) != usual]

        def undoes(each: Setting) -> bool:
            pairs = (pair for other in alone if _can_hold(house, pair := (other, each)))
            return any(self.verdict(pair) == usual for pair in pairs)

        return [each for each in others if each in alone or undoes(each)]


def selections(house: HouseRules, settings: Sequence[Setting]) -> Iterator[tuple[Setting, ...]]:
    """Every way to have one or more of the settings."""
    for size in range(1, len({each.switch for each in settings}) + 1):
        yield from (some for some in combinations(settings, size) if _can_hold(house, some))


def _can_hold(house: HouseRules, some: Sequence[Setting]) -> bool:
    return len({*some}) == len(some) and {*some} <= {*settings_of(turned(house, *some))}
