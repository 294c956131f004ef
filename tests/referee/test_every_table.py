"""Whatever is tapped, both languages have a verdict or a clear message.

Every rank is tried for a single card and every option for a choice. Where several cards may be
tapped there are too many ways, so those are every rank alone, two pairs and two full hands.
With suits there are two top cards, one of them an eight, and a few hands. The house rules take
turns.
"""

import re
from functools import cache
from itertools import cycle, product

import pytest

from cardrules.core.cards import Card, Rank
from cardrules.core.fields import Field
from cardrules.core.house_rules import other_settings, turned
from cardrules.core.registry import SHIPPED
from cardrules.referee.finding import ImpossibleTableError
from cardrules.referee.inputs import EMPTY, Cards, Choice, is_asked
from cardrules.referee.questions import questions_of, read_hearing
from cardrules.referee.words import Words
from tests.referee.support import CATALOGUES

GAMES = [SHIPPED[name] for name in SHIPPED]
LABELS = [rank.label for rank in Rank]
HANDS = ["8S", "2C", "KH", "8S,8D", "KS,KH", "7C,2D", "7H,7H", "2C,3C,4D,5D"]
END_OF_THE_GAME = re.compile(r"\bwins?\b|a draw\b|game is over|loses?\b")


def values(declared):
    if isinstance(declared, Choice):
        return declared.words()
    if isinstance(declared, Cards):
        hands = ["7H", "8H"] if declared.name == "top" else HANDS
        return [each for each in hands if declared.least <= each.count(",") + 1 <= declared.most]
    hands = [[label] * declared.least for label in LABELS]
    if declared.most > 1:
        hands += [["A", "A"], ["2", "K"], ["7"] * declared.most, LABELS[: declared.most]]
    return [*dict.fromkeys(map(",".join, hands)), *[EMPTY] * declared.may_be_empty]


def tables(question):
    """An input that waits for another's value is not varied until it is asked for.

    One that waits for a house rule goes through its values in turn.
    """
    plain = [each for each in question.inputs if not each.house]
    rare = {each.name: cycle(values(each)) for each in question.inputs if each.house}
    for told in product(*map(values, plain)):
        given = dict(zip((each.name for each in plain), told, strict=True))
        idle = [each for each in plain if each.when and not is_asked(each, given)]
        if all(given[each.name] == values(each)[0] for each in idle):
            yield told, Field(given | {name: next(each) for name, each in rare.items()})


every_question = pytest.mark.parametrize(
    ("game", "question"),
    [
        pytest.param(game, question, id=f"{game.name}.{name}")
        for game in GAMES
        for name, question in questions_of(SHIPPED, game.name).items()
    ],
)


@every_question
def test_a_first_verdict_takes_at_most_six_taps_besides_suits_and_its_queries_are_free(
    game, question
):
    link_game_and_question = 3
    inputs = [each for each in question.inputs if each.name != "suit" and not each.house]
    taps = [not each.default if isinstance(each, Choice) else each.least for each in inputs]
    assert link_game_and_question + sum(taps) <= 6
    taken = {"game", "ask", "rules", "scenario", "step"}
    assert taken.isdisjoint(each.name for each in question.inputs)


@every_question
def test_every_table_gets_an_answer_in_words(game, question):
    usual = game.house_rules()
    houses = [usual, *(turned(usual, each) for each in other_settings(usual))]

    @cache
    def languages(real_cards):
        return [Words(catalogue, game.name, real_cards) for catalogue in CATALOGUES.values()]

    verdicts = 0
    for number, (told, given) in enumerate(tables(question)):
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
        english, norwegian = (words.lines(lines) for words in languages(hearing.real_cards))
        assert english != norwegian
        text = english + norwegian
        for card in hearing.real_cards:
            text = text.replace(card.label, "")
        assert not re.search(r"[♠♥♦♣(]| None[ .](?!of)", text), told
        # Any other card that a sentence names would be a filler.
        if hearing.real_cards:
            facts = (fact for _, each in lines for fact in each.values())
            assert {fact for fact in facts if isinstance(fact, Card)} <= {*hearing.real_cards}, told
        # Only a reader who has told of a last card hears of the end: never a filler's doing.
        if question.name != "last" and told != ("0", "gone"):
            assert not END_OF_THE_GAME.search(english), told
    assert verdicts
