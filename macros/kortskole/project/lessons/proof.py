"""Proving a scenario with the engine, under the usual rules and with each free switch turned."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from cardrules.core.fields import Faults, Field, InputError
from cardrules.tutor.exercise import WAIT
from cardrules.tutor.imagining import imagined
from cardrules.tutor.kinds.deal import DealLesson
from cardrules.tutor.kinds.example import ExampleLesson
from cardrules.tutor.kinds.play import PlayLesson
from cardrules.tutor.kinds.predict import PredictLesson
from cardrules.tutor.lesson import AnyLesson, Hint
from cardrules.tutor.pointing import point_at
from cardrules.tutor.quizzes import Quiz, WhichCards, read_quiz
from cardrules.tutor.search import search
from kortskole.files.documents import Document
from kortskole.project.lessons.nearest import how_near
from kortskole.project.lessons.scenario import Scenario

T = TypeVar("T")

SEARCH_BUDGET = 20_000
MOST_HINTS = 60
MOST_DEALING_GESTURES = 15
_HOLD = 3
"""The gestures that a long deal to one place is counted as: a hold, and two corrections."""
_WORLDS = 20


class Proof:
    """Each check is made under the usual rules and, if it holds there, with each switch turned."""

    def __init__(self, scenario: Scenario, language: str) -> None:
        """Raises InputError if the engine cannot read the scenario. Any language will do."""
        self._scenario = scenario
        self._file = Field(scenario.document.data)
        self.faults = Faults()
        self._usual = scenario.lesson(language)
        self._switched: dict[tuple[str, bool], AnyLesson] = {}
        for switch, setting in self._usual.house.switches().items():
            if switch not in scenario.fixed_rules:
                try:
                    lesson = scenario.lesson(language, {switch: not setting})
                except InputError as error:
                    self._blame(error, switch, not setting)
                else:
                    self._switched[switch, not setting] = lesson

    def solve(self) -> tuple[str, ...]:
        """The actions that the hints lead to. None at all if there is a fault."""
        return self._under_all_rules(self._solution) or ()

    def try_mistakes(self) -> None:
        for mistake in self._file["mistakes"].items():
            if mistake.given:
                self._under_all_rules(partial(_check_mistake, mistake=mistake))

    def _under_all_rules(self, check: Callable[[Any], T]) -> T | None:
        try:
            result = check(self._usual)
        except InputError as error:
            self.faults.add(error)
            return None
        for (switch, setting), lesson in self._switched.items():
            try:
                check(lesson)
            except InputError as error:
                self._blame(error, switch, setting)
        return result

    def _blame(self, error: InputError, switch: str, setting: bool) -> None:
        facts = {"message": error, "switch": switch, "setting": str(setting).lower()}
        self.faults.add(InputError("under_switch", error.path, **facts))

    def _solution(self, lesson: AnyLesson) -> tuple[str, ...]:
        if isinstance(lesson, PlayLesson):
            _check_play(lesson, self._scenario.document)
        else:
            _CHECKS[type(lesson)](lesson, self._usual, self._file)
        return _follow_hints(lesson)


def _check_play(lesson: PlayLesson, document: Document) -> None:
    goal = _goal(lesson)
    if lesson.opening().progress[0] > 0:
        raise goal.error("solved_at_once")
    finding = search(lesson.exercise, lesson.opening(), SEARCH_BUDGET)
    if finding.verdict != "reachable":
        code = "unsolvable" if finding.verdict == "unreachable" else "unsolved"
        raise goal.error(code, nearest=how_near(lesson, finding, document), budget=SEARCH_BUDGET)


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


def _check_deal(lesson: DealLesson, usual: DealLesson, file: Field) -> None:
    if not lesson.wanted:
        raise file["deal"].error("solved_at_once")
    gestures = 1 + sum(min(count, _HOLD) for count in lesson.wanted.values())
    if gestures > MOST_DEALING_GESTURES:
        raise file["deal"].error("too_many_gestures", found=gestures, most=MOST_DEALING_GESTURES)


def _check_predict(lesson: PredictLesson, usual: PredictLesson, file: Field) -> None:
    right = _right_answer(usual.quiz)
    if _right_answer(lesson.quiz) != right:
        raise file["ask"].error("answer_changes")
    if any(answer != right for answer in _imaginable_answers(lesson)):
        raise file["ask"].error("answer_is_hidden")


def _imaginable_answers(lesson: PredictLesson) -> Iterator[object]:
    for world in imagined(lesson.game, lesson.position, lesson.sight(lesson.position), _WORLDS):
        try:
            yield _right_answer(read_quiz(lesson, world))
        except InputError:
            yield None


def _right_answer(quiz: Quiz) -> object:
    return quiz.fitting if isinstance(quiz, WhichCards) else quiz.right


def _check_example(lesson: ExampleLesson, usual: ExampleLesson, file: Field) -> None:
    for step, played, usually in zip(lesson.steps, lesson.story(), usual.story(), strict=True):
        if [move.events for move in played] != [move.events for move in usually]:
            raise step.error("example_changes")


def _follow_hints(lesson: AnyLesson) -> tuple[str, ...]:
    if isinstance(lesson, ExampleLesson):
        return tuple(f"step {number + 1}" for number in range(len(lesson.steps)))
    state = lesson.opening()
    route: list[str] = []
    while not (scene := lesson.scene(state)).solved:
        hint = lesson.hint(state) or Hint(lesson.teaches)
        if not hint.action or len(route) == MOST_HINTS:
            raise _goal(lesson).error("hints_fail", route=tuple(route[:12]) or "no move")
        if not scene.choices and not point_at(scene.view, hint.action, hint.cards):
            raise _goal(lesson).error("cannot_be_tried", value=hint.action)
        route.append(hint.action)
        state = lesson.act(state, Field(hint.action)).state
    return tuple(route)


def _goal(lesson: AnyLesson) -> Field:
    return lesson.source["steps" if "steps" in lesson.source else "goal"]


_CHECKS: dict[type, Callable[[Any, Any, Field], None]] = {
    DealLesson: _check_deal,
    PredictLesson: _check_predict,
    ExampleLesson: _check_example,
}
