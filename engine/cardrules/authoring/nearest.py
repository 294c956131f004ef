"""How near the search came to a goal that it could not meet, in the author's own terms."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from cardrules.core.fields import Field, Path
from cardrules.tutor.conditions import Goal, Progress
from cardrules.tutor.exercise import action_text
from cardrules.tutor.goals import All, AnyOf, InOrder, Never, Within
from cardrules.tutor.kinds.play import PlayLesson
from cardrules.tutor.search import Outlook


class Part(NamedTuple):
    """A part of the goal, as it is written."""

    standing: Literal["met", "unmet", "later", "kept"]
    goal: object
    path: Path
    tally: tuple[int, int] = (0, 0)


class Nearest(NamedTuple):
    route: tuple[str, ...]
    parts: tuple[Part, ...]
    then: Literal["moves", "no_moves", "stands_still", "game_over"]
    moves: tuple[str, ...]
    """What the reader could do at the end of the route."""


def how_near(lesson: PlayLesson, outlook: Outlook) -> Nearest:
    steps = lesson.source["steps"].items() or [lesson.source]
    fields = [step["goal"] for step in steps]
    route = tuple(map(action_text, outlook.route))
    parts = tuple(_in_order(lesson.goals, fields, outlook.nearest.progress))
    if lesson.game.outcome(outlook.nearest.position):
        return Nearest(route, parts, "game_over", ())
    if moves := tuple(map(action_text, lesson.exercise.actions(outlook.nearest))):
        return Nearest(route, parts, "moves", moves)
    still = lesson.exercise.opponents.still
    return Nearest(route, parts, "stands_still" if still else "no_moves", ())


def _parts(goal: Goal, field: Field, progress: Progress) -> Iterator[Part]:
    if isinstance(goal, InOrder):
        yield from _in_order(goal.parts, field["in_order"].items(), progress)
    elif isinstance(goal, Never):
        yield Part("kept", field.value, field.path)
    elif isinstance(goal, Within):
        yield Part("kept", {"within": {"moves": goal.moves}}, field.path)
        yield from _parts(goal.part, field["within"]["goal"], progress[1])
    elif isinstance(goal, All) or (isinstance(goal, AnyOf) and not goal.met(progress)):
        items = field["all" if isinstance(goal, All) else "any"].items()
        for (part, own), item in zip(goal.paired(progress), items, strict=True):
            yield from _parts(part, item, own)
    else:
        met = goal.met(progress)
        yield Part("met" if met else "unmet", field.value, field.path, goal.tally(progress))


def _in_order(goals: tuple[Goal, ...], fields: list[Field], progress: Progress) -> Iterator[Part]:
    done, own, _ = progress
    for number, (goal, field) in enumerate(zip(goals, fields, strict=True)):
        if number == done:
            yield from _parts(goal, field, own)
        else:
            yield Part("met" if number < done else "later", field.value, field.path)
