"""The verdicts that the build works out, so that a quarrel need not wait for Python."""

import json

import pytest

from cardrules import bridge
from cardrules.core.cards import DECK
from cardrules.core.registry import SHIPPED
from cardrules.referee.questions import questions_of
from kortskole.site.packing.replies.packing import unpacked
from kortskole.site.packing.replies.verdicts import _forms, is_cached, verdicts
from tests.tutorials.in_pyodide import replies_from_pyodide
from tests.tutorials.support import CATALOGUES


def cached(game, ask, language="en", **rules):
    question = questions_of(SHIPPED, game)[ask]
    assert is_cached(question)
    packed = verdicts(SHIPPED, game, question, language, CATALOGUES[language], rules)
    return unpacked(json.loads(packed))


@pytest.mark.parametrize(("game", "tops"), [("speed", 13), ("spit", 13), ("vandtia", 14)])
def test_any_card_on_any_top_is_cached(game, tops):
    asked = {tuple(request["given"].items()) for request, _ in cached(game, "fits")}
    assert len(asked) == tops * 13
    assert (("top", "K"), ("card", "10")) in asked


def test_the_card_beneath_is_cached_for_a_site_with_a_see_through_rank():
    given = [request["given"] for request, _ in cached("vandtia", "fits", see_through=3)]
    assert {"top": "3", "beneath": "K", "card": "4"} in given
    assert {"top": "4", "card": "4"} in given


def test_a_choice_is_cached_both_as_told_and_as_left_at_its_default():
    given = [request["given"] for request, _ in cached("speed", "draw")]
    assert {"held": "3"} in given
    assert {"held": "3", "draw": "left"} in given


def test_a_question_with_many_forms_is_left_to_python():
    questions = questions_of(SHIPPED, "vandtia")
    assert not is_cached(questions["burn"])
    assert not is_cached(questions_of(SHIPPED, "speed")["race"])
    assert not is_cached(questions_of(SHIPPED, "eights")["fits"])


def test_a_suit_is_cached_only_with_the_cards_that_it_is_asked_with():
    fits = questions_of(SHIPPED, "eights")["fits"]
    forms = [*_forms(fits.inputs[:2], DECK, {}, {})]
    assert len(forms) == 48 + 4 * 5
    assert {"top": "7H"} in forms
    assert {"top": "8H", "suit": "C"} in forms


def test_a_form_that_a_question_fails_on_is_left_out(monkeypatch):
    def call(games, catalogues, request, real=bridge.call):
        assert json.loads(request)["given"]["card"] != "K"
        return real(games, catalogues, request)

    monkeypatch.setattr(bridge, "call", call)
    assert len(cached("speed", "fits")) == 13 * 12


@pytest.mark.slow
def test_each_cached_verdict_is_pyodides():
    exchanges = [
        exchange
        for game in SHIPPED
        for ask, question in questions_of(SHIPPED, game).items()
        if is_cached(question)
        for exchange in cached(game, ask, "nb")
    ]
    fresh = replies_from_pyodide([json.dumps(each | {"language": "nb"}) for each, _ in exchanges])
    assert list(map(json.loads, fresh)) == [reply for _, reply in exchanges]
