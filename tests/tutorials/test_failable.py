"""A reader who has not learnt a rule can fail its lessons, so solving them means something."""

import random
import re

import pytest

from cardrules.authoring.proof import _follow_hints
from cardrules.core.registry import SHIPPED
from cardrules.core.wording import anchor
from cardrules.tutor.kinds.deal import DealLesson
from cardrules.tutor.kinds.play import PlayLesson
from cardrules.tutor.kinds.predict import PredictLesson
from kortskole.project.pages.outline import Vocabulary, read_outline
from kortskole.project.pages.source import read_page_file
from tests.tutorials.shipped import scenario, scenarios
from tests.tutorials.support import (
    LANGUAGES,
    ROOT,
    cards_named,
    lesson_of,
    played,
    speed,
)

MOST_MOVES = 200
"""Far more than any task takes. A run that is still going then has failed."""
DOCS = ROOT / "docs" / "en"
TASKS = {
    (game, section.anchor): section.scenario_ids
    for game in SHIPPED
    for section in read_outline(
        read_page_file(DOCS / game / "index.md"), DOCS, Vocabulary()
    ).sections
}
each_game = pytest.mark.parametrize("game", SHIPPED)
each_rule = pytest.mark.parametrize(
    "rule", [rule for game in SHIPPED for rule in SHIPPED[game].rules]
)


def last_task(rule):
    return scenario(TASKS[rule.partition(".")[0], anchor(rule)][-1])


def luck_solves(lesson, seed):
    exercise, attempt, dice = lesson.exercise, lesson.opening(), random.Random(seed)
    for _ in range(MOST_MOVES):
        if exercise.goal.failed(attempt.progress) or not (actions := exercise.actions(attempt)):
            return False
        attempt = exercise.attempt(attempt, dice.choice(actions)).attempt
        if exercise.is_solved(attempt):
            return True
    return False


def luck(lesson, runs):
    """The share of runs of random legal moves that solve a play lesson."""
    return sum(luck_solves(lesson, seed) for seed in range(runs)) / runs


@pytest.mark.parametrize(
    ("hand", "share"), [("6C 2D", 1), ("6C 8H", 1 / 2), ("6C 8H KS JS", 1 / 4)]
)
def test_luck_is_the_chance_of_picking_the_right_move(hand, share):
    lesson = lesson_of(speed(hand, goal={"within": {"moves": 1, "goal": played("6C")}}))
    assert luck(lesson, 400) == pytest.approx(share, abs=0.06)


@each_game
def test_luck_solves_a_challenge_less_than_one_time_in_twenty(game):
    shares = {name: luck(scenario(name).lesson("en"), 500) for name in TASKS[game, "challenge"]}
    assert max(shares.values()) < 1 / 20, shares


@each_rule
def test_a_rules_last_task_does_not_name_its_solution(rule):
    task = last_task(rule)
    solution = _follow_hints(task.lesson("en"))
    assert solution
    # A card on a shared pile is named to describe the table, though it may be picked up later.
    piles = task.lesson("en").position.piles
    shared = {str(card) for zone, pile in piles.items() if not zone.seat for card in pile}
    for language in LANGUAGES:
        source, lesson = task.source(language), task.lesson(language)
        words = " ".join(step["task"] for step in source.get("steps", [source]))
        assert (cards_named(words) - shared) & cards_named(solution) == set()
        if isinstance(lesson, DealLesson):
            numbers = {int(number) for number in re.findall(r"\d+", words)}
            assert numbers & set(lesson.wanted.values()) == set()


@each_rule
def test_a_rules_last_task_can_be_failed(rule):
    task = last_task(rule)
    lesson = task.lesson("en")
    assert isinstance(lesson, PlayLesson | PredictLesson | DealLesson), "It asks for nothing."
    if isinstance(lesson, PlayLesson):
        # The build proves that each listed mistake can be tried on the table.
        tempts = any(each["refused"] == rule for each in task.document.data.get("mistakes", []))
        assert tempts or luck(lesson, 100) <= 2 / 3, (
            f"{task.id} lists no mistake that {rule} refuses, and random moves mostly solve it."
        )


@each_game
def test_about_half_of_the_yes_or_no_questions_are_answered_yes(game):
    is_yes = {
        each.id: each.lesson("en").quiz.refusal is None
        for each in scenarios()
        if each.game.name == game and each.source("en").get("ask") == "allowed"
    }
    assert len(is_yes) / 3 <= sum(is_yes.values()) <= len(is_yes) * 2 / 3, is_yes
