"""Checking that a game's referee answers whatever is tapped, in every language."""

from random import Random

from cardrules.bridge import reply_to
from cardrules.core.cards import Rank
from cardrules.core.fields import Field
from cardrules.core.house_rules import values_of
from cardrules.core.values import write_value
from cardrules.referee.forms import question_form
from cardrules.referee.hearing import Question
from cardrules.referee.inputs import EMPTY, Choice, Input
from cardrules.referee.questions import questions_of
from cardrules.referee.words import Words
from kortskole.checks.conformance.inquiry import Inquiry

_HEARINGS = 60
_QUERIES = ("game", "ask", "rules", "scenario", "step")


def check_referee(inquiry: Inquiry) -> None:
    with inquiry.running(""):
        for question in questions_of(inquiry.games, inquiry.game.name).values():
            for name in (each.name for each in question.inputs if each.name in _QUERIES):
                inquiry.fault("", "input_name_taken", name, value=name)
            for language in inquiry.languages:
                with inquiry.running("", language):
                    question_form(
                        Words(inquiry.texts.catalogue(language), inquiry.game.name), question
                    )
                _hear(inquiry, question, language)


def _hear(inquiry: Inquiry, question: Question, language: str) -> None:
    game, random = inquiry.game, Random(0)
    catalogues = {language: inquiry.texts.catalogue(language)}
    for _ in range(_HEARINGS):
        request = {
            "call": "referee",
            "language": language,
            "game": game.name,
            "ask": question.name,
            "given": {each.name: _tapped(each, random) for each in question.inputs},
            "rules": {
                name: write_value(random.choice(values))
                for name, values in values_of(game.house_rules).items()
            },
        }
        with inquiry.running("", language):
            rule = reply_to(inquiry.games, catalogues, Field(request)).get("rule")
            if rule and rule not in game.rules:
                inquiry.fault("", "rule_not_declared", rule, value=rule, known=game.rules)


def _tapped(declared: Input, random: Random) -> str:
    if isinstance(declared, Choice):
        return random.choice(declared.options)
    if declared.may_be_empty and random.random() < 0.2:
        return EMPTY
    count = random.randint(declared.least, declared.most)
    return ",".join(rank.label for rank in random.choices(list(Rank), k=count))
