"""How near the search came to a goal that it could not meet, in the author's own terms."""

from collections.abc import Iterator, Mapping

from cardrules.core.fields import Field
from cardrules.tutor.conditions import Goal, Progress
from cardrules.tutor.exercise import Attempt, action_text
from cardrules.tutor.goals import All, AnyOf, InOrder, Never, Within
from cardrules.tutor.kinds.play import PlayLesson
from cardrules.tutor.search import Finding
from kortskole.files.documents import Document
from kortskole.files.messages import ERRORS, shipped_catalogue

_MOST_LISTED = 8
_MOST_MOVES = 30

_Standing = tuple[str, Field, tuple[int, int]]
"""How a part of the goal stands (met, unmet, later or kept), the part, and its tally."""


def how_near(lesson: PlayLesson, finding: Finding, document: Document) -> str:
    steps = lesson.source["steps"].items() or [lesson.source]
    fields = [step["goal"] for step in steps]
    standings = list(_in_order(lesson.goals, fields, finding.nearest.progress))
    route = _listed(list(map(action_text, finding.route)), _MOST_MOVES)
    sentences = [_say("route", route=route) if route else _say("no_route")]
    for standing in ("met", "unmet", "later", "kept"):
        goals = [_named(part, tally, document) for at, part, tally in standings if at == standing]
        if goals:
            sentences.append(_say(standing, goals=_listed(goals, _MOST_LISTED, "; ")))
    return " ".join([*sentences, _what_is_left(lesson, finding.nearest)])


def _standings(goal: Goal, field: Field, progress: Progress) -> Iterator[_Standing]:
    if isinstance(goal, InOrder):
        yield from _in_order(goal.parts, field["in_order"].items(), progress)
    elif isinstance(goal, Never):
        yield "kept", field, (0, 0)
    elif isinstance(goal, Within):
        yield "kept", Field({"within": {"moves": goal.moves}}, field.path), (0, 0)
        yield from _standings(goal.part, field["within"]["goal"], progress[1])
    elif isinstance(goal, All) or (isinstance(goal, AnyOf) and not goal.met(progress)):
        items = field["all" if isinstance(goal, All) else "any"].items()
        for (part, own), item in zip(goal.paired(progress), items, strict=True):
            yield from _standings(part, item, own)
    else:
        yield "met" if goal.met(progress) else "unmet", field, goal.tally(progress)


def _in_order(
    goals: tuple[Goal, ...], fields: list[Field], progress: Progress
) -> Iterator[_Standing]:
    done, own, _ = progress
    for number, (goal, field) in enumerate(zip(goals, fields, strict=True)):
        if number == done:
            yield from _standings(goal, field, own)
        else:
            yield "met" if number < done else "later", field, (0, 0)


def _named(field: Field, tally: tuple[int, int], document: Document) -> str:
    name = _say("goal", goal=_as_yaml(field.value), line=document.line(field.path))
    done, total = tally
    return _say("times", goal=name, done=done, total=total) if 0 < done < total else name


def _what_is_left(lesson: PlayLesson, nearest: Attempt) -> str:
    if lesson.game.outcome(nearest.position):
        return _say("game_over")
    if actions := lesson.exercise.actions(nearest):
        return _say("moves", moves=_listed(list(map(action_text, actions)), _MOST_LISTED))
    return _say("stands_still" if lesson.exercise.opponents.still else "no_moves")


def _as_yaml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_as_yaml(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_as_yaml, value))}]"
    return "null" if value is None else str(value)


def _listed(words: list[str], most: int, between: str = ", ") -> str:
    return between.join(words if len(words) <= most else [*words[:most], "…"])


def _say(key: str, **facts: object) -> str:
    return shipped_catalogue(ERRORS)[f"tutor.nearest.{key}"].format(**facts)
