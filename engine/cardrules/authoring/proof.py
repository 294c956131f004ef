"""Proving a lesson, under the usual rules, with each free switch turned, and in each named way."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeVar

from cardrules.authoring.nearest import how_near
from cardrules.authoring.written import WrittenLesson
from cardrules.core.fields import Faults, Field, InputError
from cardrules.core.house_rules import (
    HouseRules,
    Setting,
    named_ways,
    other_settings,
    turned,
    unusual_settings,
    unusual_switches,
)
from cardrules.core.values import write_value
from cardrules.core.wording import Catalogue
from cardrules.tutor import WAIT
from cardrules.tutor.exercise import Played
from cardrules.tutor.imagining import imagined
from cardrules.tutor.kinds.deal import DealLesson
from cardrules.tutor.kinds.example import ExampleLesson
from cardrules.tutor.kinds.play import PlayLesson
from cardrules.tutor.kinds.predict import PredictLesson
from cardrules.tutor.lesson import AnyLesson, Hint
from cardrules.tutor.pointing import point_at
from cardrules.tutor.quizzes import Quiz, WhichCards, read_quiz
from cardrules.tutor.reading import pinned, read_lesson, read_unadapted
from cardrules.tutor.search import search
from cardrules.tutor.versions import Version, version_for, versions

T = TypeVar("T")
Solution = tuple[str, ...]
"""The actions that the hints lead to, under the house rules that the site shows."""

SEARCH_BUDGET = 20_000
MOST_HINTS = 60
MOST_DEALING_GESTURES = 15
_HOLD = 3
"""The gestures that a long deal to one place is counted as: a hold, and two corrections."""
_WORLDS = 20


class Budget(NamedTuple):
    """What holds within a smaller one holds within the build's."""

    moves: int
    hints: int


class Proof:
    """Any language will do. Each method raises InputError."""

    def __init__(
        self,
        written: WrittenLesson,
        language: str,
        catalogue: Catalogue,
        budget: Budget | None = None,
    ) -> None:
        self._game, self._catalogue = written.game, catalogue
        self._budget = budget or Budget(SEARCH_BUDGET, MOST_HINTS)
        self._source, self._usual = Field(written.source(language)), written.game.house_rules()

    def solution(self, site_rules: Mapping[str, object] | None = None) -> Solution:
        """Once the lesson and each of its versions is seen to hold."""
        solution, crossed = self._version(Version(self._source), is_crossed=True), []
        for version in versions(self._game, self._source):
            # The versions for each rank are alike, so one is tried with the other switches.
            switches = [each.switch for each in version.settings]
            try:
                self._version(version, is_crossed=switches not in crossed)
            except InputError as error:
                raise _told_as("in_version", error, settings=version.settings) from error
            crossed.append(switches)
        if not site_rules:
            return solution
        try:
            return self._whole(self._adapted(self._game.read_house_rules(Field(site_rules))))
        except InputError as error:
            raise _told_as("under_site_rules", error) from error

    def check_named_ways(self) -> None:
        """With nothing set aside but what its `rules` say."""
        faults = Faults()
        for name, way in named_ways(self._game.house_rules).items():
            try:
                house = self._unadapted(way).house
                self._whole(self._unadapted(way))
                if (adapted := self._adapted(way)).house != house:
                    self._whole(adapted)
            except InputError as error:
                faults.add(_told_as("under_way", error, way=name, settings=unusual_settings(way)))
        faults.raise_any()

    def _version(self, version: Version, is_crossed: bool) -> Solution:
        chosen, faults = turned(self._usual, *version.settings), Faults()
        own = self._unadapted(chosen)

        def under_switch(setting: Setting, check: Callable[[], T]) -> T | None:
            try:
                return check()
            except InputError as error:
                written = json.dumps(write_value(setting.value)).strip('"')
                faults.add(_told_as("under_switch", error, switch=setting.switch, setting=written))
                return None

        def under_all_rules(check: Callable[[Any], T]) -> T:
            """A check that fails under the version's own rules is not made again."""
            result = check(own)
            for setting, lesson in switched.items():
                if lesson:
                    under_switch(setting, partial(check, lesson))
            return result

        switched = {
            each: under_switch(each, partial(self._unadapted, turned(chosen, each)))
            for each in (self._free(version, chosen) if is_crossed else ())
        }
        solution = faults.read(under_all_rules, partial(_solve, usual=own, budget=self._budget))
        for mistake in own.source["mistakes"].items():
            faults.read(under_all_rules, partial(_check_mistake, mistake=mistake))
        faults.raise_any()
        return solution or ()

    def _free(self, version: Version, chosen: HouseRules) -> Iterator[Setting]:
        """The settings that it is played under as it stands."""
        left_alone = {*dict(pinned(self._game, version)), *chosen.may_be_set_aside}
        for each in other_settings(chosen):
            played = version_for(self._game, self._source, turned(chosen, each))
            if each.switch not in left_alone and played.settings == version.settings:
                yield each

    def _whole(self, lesson: AnyLesson) -> Solution:
        chosen = version_for(self._game, self._source, lesson.rules.chosen).settings
        solution = _solve(lesson, self._unadapted(turned(self._usual, *chosen)), self._budget)
        for mistake in lesson.source["mistakes"].items():
            assert isinstance(lesson, PlayLesson)
            _check_mistake(lesson, mistake)
        return solution

    def _unadapted(self, chosen: HouseRules) -> AnyLesson:
        return read_unadapted(self._game, self._source, chosen, self._catalogue)

    def _adapted(self, chosen: HouseRules) -> AnyLesson:
        rules = Field(unusual_switches(chosen))
        return read_lesson(self._game, self._source, rules, self._catalogue)


def _told_as(code: str, error: InputError, **facts: object) -> InputError:
    """Each fault, with the house rules that it was found under."""
    faults = Faults()
    for each in error.each():
        faults.add(InputError(code, each.path, message=each, **facts))
    return faults.joined()


def _solve(lesson: AnyLesson, usual: AnyLesson, budget: Budget) -> Solution:
    if isinstance(lesson, PlayLesson):
        _check_play(lesson, budget.moves)
    else:
        _CHECKS[type(lesson)](lesson, usual)
    return _follow_hints(lesson, budget.hints)


def _check_play(lesson: PlayLesson, budget: int) -> None:
    goal = _goal(lesson)
    if lesson.opening().progress[0] > 0:
        raise goal.error("solved_at_once")
    outlook = search(lesson.exercise, lesson.opening(), budget)
    if outlook.verdict != "reachable":
        code = "unsolvable" if outlook.verdict == "unreachable" else "unsolved"
        raise goal.error(code, nearest=how_near(lesson, outlook), budget=budget)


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
        if _doings(played) != _doings(usually):
            raise step.error("example_changes")


def _doings(played: list[Played]) -> object:
    """Without the rules, since a house rule may be the name of what a card did anyway."""
    return [[event._replace(rule="") for event in move.events] for move in played]


def _follow_hints(lesson: AnyLesson, most: int = MOST_HINTS) -> Solution:
    if isinstance(lesson, ExampleLesson):
        return tuple(f"step {number + 1}" for number in range(len(lesson.steps)))
    state = lesson.opening()
    route: list[str] = []
    while not (scene := lesson.scene(state)).solved:
        hint = lesson.hint(state) or Hint(lesson.teaches)
        if not hint.action or len(route) == most:
            raise _goal(lesson).error("hints_fail", route=tuple(route[:12]))
        if not scene.choices and not point_at(scene.view, hint.action, hint.cards):
            raise _goal(lesson).error("cannot_be_tried", value=hint.action)
        route.append(hint.action)
        state = lesson.act(state, Field(hint.action)).state
    return tuple(route)


def _goal(lesson: AnyLesson) -> Field:
    return lesson.source["steps" if "steps" in lesson.source else "goal"]


_CHECKS: dict[type, Callable[[Any, Any], None]] = {
    DealLesson: _check_deal,
    PredictLesson: _check_predict,
    ExampleLesson: _check_example,
}
