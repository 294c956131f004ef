"""Checking that a game's referee answers whatever is tapped, in every language."""

from random import Random

from cardrules.bridge import reply_to
from cardrules.core.cards import Pile
from cardrules.core.fields import Field
from cardrules.core.house_rules import Setting, turned, values_of
from cardrules.referee.decks import offered
from cardrules.referee.forms import question_form
from cardrules.referee.hearing import Question
from cardrules.referee.inputs import EMPTY, Cards, Choice, Input, is_asked
from cardrules.referee.questions import questions_of
from cardrules.referee.words import Words
from kortskole.checks.conformance.inquiry import Inquiry

_HEARINGS = 60
_RETRIES = 40
_QUERIES = ("game", "ask", "rules", "scenario", "step")


def check_referee(inquiry: Inquiry) -> None:
    with inquiry.running(""):
        for question in questions_of(inquiry.games, inquiry.game.name).values():
            for name in (each.name for each in question.inputs if each.name in _QUERIES):
                inquiry.fault("", "input_name_taken", name, value=name)
            _check_conditions(inquiry, question)
            for language in inquiry.languages:
                with inquiry.running("", language):
                    question_form(
                        Words(inquiry.texts.catalogue(language), inquiry.game.name), question
                    )
                _hear(inquiry, question, language)


def _check_conditions(inquiry: Inquiry, question: Question) -> None:
    names = [each.name for each in question.inputs]
    for place, each in enumerate(question.inputs):
        for name in (name for name in each.when if name not in names[:place]):
            inquiry.fault("", "when_not_earlier", name, value=name)


def _hear(inquiry: Inquiry, question: Question, language: str) -> None:
    game, random = inquiry.game, Random(0)
    catalogues = {language: inquiry.texts.catalogue(language)}
    for _ in range(_HEARINGS):
        values = values_of(game.house_rules).items()
        settings = [Setting(name, random.choice(each)) for name, each in values]
        deck = offered(game, house := turned(game.house_rules(), *settings))
        request = {
            "call": "referee",
            "language": language,
            "game": game.name,
            "ask": question.name,
            "given": _filled_in(question, deck, random),
            "rules": house.switches(),
        }
        with inquiry.running("", language):
            rule = reply_to(inquiry.games, catalogues, Field(request)).get("rule")
            if rule and rule not in game.rules:
                inquiry.fault("", "rule_not_declared", rule, value=rule, known=game.rules)


def _filled_in(question: Question, deck: Pile, random: Random) -> dict[str, str]:
    """Half the forms are tapped again until every `when` is met, as chance seldom does that."""
    rare = [each for each in question.inputs if each.when]
    for _ in range(_RETRIES if rare and random.random() < 0.5 else 1):
        given = {each.name: _tapped(each, deck, random) for each in question.inputs}
        if all(is_asked(each, given) for each in rare):
            break
    return given


def _tapped(declared: Input, deck: Pile, random: Random) -> str:
    if isinstance(declared, Choice):
        return random.choice(declared.words())
    if declared.may_be_empty and random.random() < 0.2:
        return EMPTY
    count = random.randint(declared.least, declared.most)
    words = declared.words(deck)
    # A card that came twice would end the hearing before the game had been asked.
    if isinstance(declared, Cards) and count <= len(words):
        return ",".join(random.sample(words, count))
    return ",".join(random.choices(words, k=count))
