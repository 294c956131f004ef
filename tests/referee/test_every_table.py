"""Whatever is tapped, both languages have a verdict or a clear message.

Every rank is tried for a single card and every option for a choice. Where several cards may be
tapped there are too many ways, so those are every rank alone, two pairs and two full hands.
The house rules take turns.
"""

import re
from itertools import product

import pytest

from cardrules.core.cards import Rank
from cardrules.core.fields import Field
from cardrules.core.registry import SHIPPED
from cardrules.referee.finding import ImpossibleTableError
from cardrules.referee.inputs import EMPTY, Choice
from cardrules.referee.questions import questions_of, read_hearing
from cardrules.referee.words import Words
from tests.referee.support import CATALOGUES

GAMES = [SHIPPED[name] for name in SHIPPED]
LABELS = [rank.label for rank in Rank]
END_OF_THE_GAME = re.compile(r"\bwins?\b|a draw\b|game is over|loses?\b")


def values(declared):
    if isinstance(declared, Choice):
        return declared.options
    hands = [[label] * declared.least for label in LABELS]
    if declared.most > 1:
        hands += [["A", "A"], ["2", "K"], ["7"] * declared.most, LABELS[: declared.most]]
    return [*dict.fromkeys(map(",".join, hands)), *[EMPTY] * declared.may_be_empty]


every_question = pytest.mark.parametrize(
    ("game", "question"),
    [
        pytest.param(game, question, id=f"{game.name}.{name}")
        for game in GAMES
        for name, question in questions_of(SHIPPED, game.name).items()
    ],
)


@every_question
def test_a_first_verdict_takes_at_most_six_taps_and_its_queries_are_free(game, question):
    link_game_and_question = 3
    taps = [
        not each.default if isinstance(each, Choice) else each.least for each in question.inputs
    ]
    assert link_game_and_question + sum(taps) <= 6
    taken = {"game", "ask", "rules", "scenario", "step"}
    assert taken.isdisjoint(each.name for each in question.inputs)


@every_question
def test_every_table_gets_an_answer_in_words(game, question):
    usual = game.house_rules()
    houses = [usual, *map(usual.flipped, usual.switches())]
    languages = [Words(catalogue, game.name) for catalogue in CATALOGUES.values()]
    names = [each.name for each in question.inputs]
    verdicts = 0
    for number, told in enumerate(product(*map(values, question.inputs))):
        given = Field(dict(zip(names, told, strict=True)))
        hearing = read_hearing(game, houses[number % len(houses)], question, given)
        try:
            finding = question.judge(hearing)
        except ImpossibleTableError as error:
            lines = [error.line]
        else:
            verdicts += 1
            assert finding.rule in game.rules
            assert finding.then
            lines = [*filter(None, [finding.headline, finding.why, *finding.then, finding.caveat])]
        english, norwegian = (words.lines(lines) for words in languages)
        assert english != norwegian
        assert not re.search(r"[♠♥♦♣(]| None[ .](?!of)", english + norwegian), told
        # Only a reader who has told of a last card hears of the end: never a filler's doing.
        if question.name != "last" and told != ("0", "gone"):
            assert not END_OF_THE_GAME.search(english), told
    assert verdicts
