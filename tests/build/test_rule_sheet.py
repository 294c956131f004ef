"""A rule sheet says what its house rules mean, and nothing that they contradict."""

from functools import cache
from itertools import starmap

import pytest

from cardrules.core.house_rules import Setting, other_settings, turned
from cardrules.core.registry import SHIPPED
from kortskole.site.rule_sheet import sheet_lines
from kortskole.site.sentences import Sentences
from tests.ours import OURS


@cache
def lines(game, language):
    return sheet_lines(Sentences(SHIPPED[game], OURS.texts.wording(language, game)))


def sheet(game, language="en", **settings):
    house = turned(SHIPPED[game].house_rules(), *starmap(Setting, settings.items()))
    sentences = (sentence for line in lines(game, language) for sentence in line)
    return " ".join(sentence.text for sentence in sentences if sentence.holds(house))


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("game", SHIPPED)
def test_every_house_rule_changes_the_sheet(game, language):
    for name, value in other_settings(SHIPPED[game].house_rules()):
        assert sheet(game, language, **{name: value}) != sheet(game, language), name


@pytest.mark.parametrize(
    ("game", "settings", "untrue"),
    [
        ("speed", {"same_rank": True}, "may not go on another"),
        ("speed", {"victory_call": True}, "You win when both"),
        ("spit", {"same_rank": True}, "does not fit"),
        ("vandtia", {"sevens_reset": True}, "Only an ace, a two or a ten"),
        ("vandtia", {"sevens_reset": True}, "go out on a two, a ten"),
        ("vandtia", {"finish_on_special": True}, "can't go out"),
        ("vandtia", {"finish_on_special": True}, "nobody can go out"),
        ("vandtia", {"four_across_turns": False}, "one by one"),
        ("vandtia", {"two_plays_again": False}, "on a two. You go again"),
        ("eights", {"several": True}, "one card at a time"),
        ("eights", {"finish_on_eight": False}, "may be an eight"),
        ("eights", {"draw_limit": 1}, "at most 3"),
        ("eights", {"draw_limit": False}, "at most"),
        ("eights", {"free_draw": True}, "play the first card that does"),
        ("eights", {"free_draw": True}, "may draw no more"),
    ],
)
def test_a_house_rule_removes_what_it_makes_untrue(game, settings, untrue):
    assert untrue in sheet(game)
    assert untrue not in sheet(game, **settings)
