"""Fitting a lesson to the reader's house rules. It sets aside those that would make it untrue."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from cardrules.core.fields import Field, InputError
from cardrules.core.house_rules import Setting, settings_of, turned, unusual_settings
from cardrules.tutor.exercise import Played
from cardrules.tutor.kinds.deal import DealLesson
from cardrules.tutor.kinds.example import ExampleLesson
from cardrules.tutor.kinds.play import PlayLesson
from cardrules.tutor.kinds.predict import PredictLesson
from cardrules.tutor.lesson import AnyLesson, Rules
from cardrules.tutor.quizzes import WhichCards
from cardrules.tutor.search import Route, search

_BUDGET = 2_000
Read = Callable[[Field, Rules], AnyLesson]


def adapted(read: Read, source: Field, rules: Rules, pinned: Sequence[Setting]) -> AnyLesson:
    """`rules.house` is the lesson's own so far, and what is `pinned` in it must stay."""

    def under(laid_out: Field, *settings: Setting) -> AnyLesson:
        return read(laid_out, rules._replace(house=turned(rules.own, *settings)))

    free = [
        each
        for each in unusual_settings(rules.chosen)
        if each not in settings_of(rules.own)
        and {*settings_of(turned(rules.own, each))}.issuperset(pinned)
    ]
    minor = [each for each in free if each.switch in rules.own.may_be_set_aside]
    major = [each for each in free if each not in minor]
    # The build has proved the lesson under each of these alone, but not under all together.
    if len(major) > 1:
        wanted = _lessons_point(under(source))
        major = _most(major, lambda some: _lessons_point(under(source, *some)) == wanted)
    lesson = under(source, *major)
    if not minor:
        return lesson
    route, cards = _route(lesson), _with_its_cards(lesson)
    story = _story(lesson, route)
    kept = _most(minor, lambda some: _story(under(cards, *major, *some), route) == story)
    return under(cards, *major, *kept) if kept and story is not None else lesson


def _most(settings: list[Setting], holds: Callable[[list[Setting]], bool]) -> list[Setting]:
    """All of them if that holds, or else each in turn that can be added."""

    def is_sound(some: list[Setting]) -> bool:
        with suppress(InputError):
            return holds(some)
        return False

    if is_sound(settings):
        return settings
    kept: list[Setting] = []
    for each in settings if len(settings) > 1 else ():
        kept += [each] * is_sound([*kept, each])
    return kept


def _with_its_cards(lesson: AnyLesson) -> Field:
    """So that jokers in the deck do not deal every filler anew."""
    if isinstance(lesson, DealLesson):
        return lesson.source
    position = lesson.game.write_position(lesson.position)
    return Field({**lesson.source.mapping(), "position": position, "seats": None, "seed": None})


def _lessons_point(lesson: AnyLesson) -> object:
    """What the build proves to be the same under each house rule."""
    if not isinstance(lesson, PlayLesson):
        return _answer(lesson) if isinstance(lesson, PredictLesson) else _story(lesson, ())
    outlook = search(lesson.exercise, lesson.opening(), _BUDGET)
    return outlook.verdict != "unreachable" and bool(outlook.route), _refusals(lesson)


def _route(lesson: AnyLesson) -> Route:
    if not isinstance(lesson, PlayLesson):
        return ()
    return search(lesson.exercise, lesson.opening(), _BUDGET).route


def _story(lesson: AnyLesson, route: Route) -> object:
    """All that the lesson's texts may speak of. None if the route does not solve it."""
    if isinstance(lesson, ExampleLesson):
        # Every event is told, even a turn of direction between two players.
        steps = lesson.story()
        kinds = [event.kind for step in steps for move in step for event in move.events]
        return [_outline(step) for step in steps], kinds
    if isinstance(lesson, PredictLesson):
        quiz = lesson.quiz
        return _answer(lesson), isinstance(quiz, WhichCards) or _outline(quiz.played)
    if not isinstance(lesson, PlayLesson):
        return ()
    exercise, attempt, told = lesson.exercise, lesson.opening(), []
    for action in route:
        if exercise.is_solved(attempt) or not exercise.allows(attempt, action):
            return None
        attempt, played, _ = exercise.attempt(attempt, action)
        told.append(_outline(played))
    return (told, _refusals(lesson)) if exercise.is_solved(attempt) else None


def _outline(played: Sequence[Played]) -> object:
    """Who moves, where the cards go, and who is next."""
    return [
        (
            move.seat,
            [len(pile) for pile in move.after.piles.values()],
            move.after.marks().get("turn"),
        )
        for move in played
    ]


def _answer(lesson: PredictLesson) -> object:
    return lesson.quiz.fitting if isinstance(lesson.quiz, WhichCards) else lesson.quiz.right


def _refusals(lesson: PlayLesson) -> list[str | None]:
    """The rule that refuses each of the lesson's mistakes."""
    rules = []
    for mistake in lesson.source["mistakes"].items():
        attempt, refusal = lesson.opening(), None
        for field in (*mistake["after"].one_or_more(), mistake["try"]):
            attempt, _, refusal = lesson.exercise.attempt(attempt, lesson.read_action(field))
        rules.append(refusal and refusal.rule)
    return rules
