"""Proving a lesson, under the usual rules and with each free switch turned each way."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from cardrules.authoring.nearest import how_near
from cardrules.authoring.written import WrittenLesson
from cardrules.core.fields import Faults, Field, InputError
from cardrules.core.house_rules import Setting, other_settings
from cardrules.core.values import write_value
from cardrules.tutor import WAIT
from cardrules.tutor.imagining import imagined
from cardrules.tutor.kinds import read_lesson
from cardrules.tutor.kinds.deal import DealLesson
from cardrules.tutor.kinds.example import ExampleLesson
from cardrules.tutor.kinds.play import PlayLesson
from cardrules.tutor.kinds.predict import PredictLesson
from cardrules.tutor.lesson import AnyLesson, Hint
from cardrules.tutor.pointing import point_at
from cardrules.tutor.quizzes import Quiz, WhichCards, read_quiz
from cardrules.tutor.search import search

T = TypeVar("T")
Solution = tuple[str, ...]
"""The actions that the hints lead to, under the usual house rules."""

SEARCH_BUDGET = 20_000
MOST_HINTS = 60
MOST_DEALING_GESTURES = 15
_HOLD = 3
"""The gestures that a long deal to one place is counted as: a hold, and two corrections."""
_WORLDS = 20


def prove(written: WrittenLesson, usual: AnyLesson) -> Solution:
    """`usual` is the lesson with no house rule chosen, in any language. Raises InputError."""
    faults = Faults()

    def under_switch(setting: Setting, check: Callable[[], T]) -> T | None:
        try:
            return check()
        except InputError as error:
            written = json.dumps(write_value(setting.value)).strip('"')
            facts = {"message": error, "switch": setting.switch, "setting": written}
            faults.add(InputError("under_switch", error.path, **facts))
            return None

    def under_all_rules(check: Callable[[Any], T]) -> T:
        """A check that fails under the usual rules is not made again."""
        result = check(usual)
        for setting, lesson in switched.items():
            if lesson:
                under_switch(setting, partial(check, lesson))
        return result

    free = [
        each for each in other_settings(usual.house) if each.switch not in usual.source["rules"]
    ]
    switched = {each: under_switch(each, partial(_turned, usual, each)) for each in free}
    solution = faults.read(under_all_rules, partial(_solve, usual=usual))
    for mistake in written.field["mistakes"].items():
        faults.read(under_all_rules, partial(_check_mistake, mistake=mistake))
    faults.raise_any()
    return solution or ()


def _turned(usual: AnyLesson, setting: Setting) -> AnyLesson:
    chosen = Field({setting.switch: write_value(setting.value)})
    return read_lesson(usual.game, usual.source, chosen, usual.wording.catalogue)


def _solve(lesson: AnyLesson, usual: AnyLesson) -> Solution:
    _CHECKS[type(lesson)](lesson, usual)
    return _follow_hints(lesson)


def _check_play(lesson: PlayLesson, usual: PlayLesson) -> None:
    goal = _goal(lesson)
    if lesson.opening().progress[0] > 0:
        raise goal.error("solved_at_once")
    outlook = search(lesson.exercise, lesson.opening(), SEARCH_BUDGET)
    if outlook.verdict != "reachable":
        code = "unsolvable" if outlook.verdict == "unreachable" else "unsolved"
        raise goal.error(code, nearest=how_near(lesson, outlook), budget=SEARCH_BUDGET)


def _check_mistake(lesson: PlayLesson, mistake: Field) -> None:
    rule, state = mistake["refused"].choice(lesson.game.rules, "unknown_rule"), lesson.opening()
    for earlier in mistake["after"].one_or_more():
        response = lesson.act(state, earlier)
        if response.answer.rule:
            raise earlier.error("illegal_move", value=earlier.value, rule=response.answer.rule)
        state = response.state
    tried = mistake["try"]
    answer = lesson.act(state, tried).answer
    if answer.kind != "refused":
        raise tried.error("mistake_accepted", value=tried.value, rule=rule)
    if answer.rule != rule:
        raise tried.error("mistake_other_rule", value=tried.value, found=answer.rule, rule=rule)
    move = lesson.read_action(tried)
    if move != WAIT and not point_at(lesson.scene(state).view, move.action, move.cards):
        raise tried.error("cannot_be_tried", value=tried.value)


def _check_deal(lesson: DealLesson, usual: DealLesson) -> None:
    if not lesson.wanted:
        raise lesson.source["deal"].error("solved_at_once")
    gestures = 1 + sum(min(count, _HOLD) for count in lesson.wanted.values())
    if gestures > MOST_DEALING_GESTURES:
        raise lesson.source["deal"].error(
            "too_many_gestures", found=gestures, most=MOST_DEALING_GESTURES
        )


def _check_predict(lesson: PredictLesson, usual: PredictLesson) -> None:
    right = _right_answer(usual.quiz)
    if _right_answer(lesson.quiz) != right:
        raise lesson.source["ask"].error("answer_changes")
    if any(answer != right for answer in _imaginable_answers(lesson)):
        raise lesson.source["ask"].error("answer_is_hidden")


def _imaginable_answers(lesson: PredictLesson) -> Iterator[object]:
    for world in imagined(lesson.game, lesson.position, lesson.sight(lesson.position), _WORLDS):
        try:
            yield _right_answer(read_quiz(lesson, world))
        except InputError:
            yield None


def _right_answer(quiz: Quiz) -> object:
    return quiz.fitting if isinstance(quiz, WhichCards) else quiz.right


def _check_example(lesson: ExampleLesson, usual: ExampleLesson) -> None:
    for step, played, usually in zip(lesson.steps, lesson.story(), usual.story(), strict=True):
        if [move.events for move in played] != [move.events for move in usually]:
            raise step.error("example_changes")


def _follow_hints(lesson: AnyLesson) -> Solution:
    if isinstance(lesson, ExampleLesson):
        return tuple(f"step {number + 1}" for number in range(len(lesson.steps)))
    state = lesson.opening()
    route: list[str] = []
    while not (scene := lesson.scene(state)).solved:
        hint = lesson.hint(state) or Hint(lesson.teaches)
        if not hint.action or len(route) == MOST_HINTS:
            raise _goal(lesson).error("hints_fail", route=tuple(route[:12]))
        if not scene.choices and not point_at(scene.view, hint.action, hint.cards):
            raise _goal(lesson).error("cannot_be_tried", value=hint.action)
        route.append(hint.action)
        state = lesson.act(state, Field(hint.action)).state
    return tuple(route)


def _goal(lesson: AnyLesson) -> Field:
    return lesson.source["steps" if "steps" in lesson.source else "goal"]


_CHECKS: dict[type, Callable[[Any, Any], None]] = {
    PlayLesson: _check_play,
    DealLesson: _check_deal,
    PredictLesson: _check_predict,
    ExampleLesson: _check_example,
}
