"""The site's own lessons and questions follow the reader's house rules."""

import random
import re

import pytest

from cardrules.authoring.proof import Proof
from cardrules.core.house_rules import (
    Setting,
    named_ways,
    other_settings,
    turned,
    unusual_switches,
)
from cardrules.core.registry import SHIPPED
from kortskole.project.pages.outline import Vocabulary, read_outline
from kortskole.project.pages.source import read_page_file
from tests.sampling import sampled
from tests.tutorials.shipped import scenario, scenarios
from tests.tutorials.support import CATALOGUES, LANGUAGES, ROOT, Reader, say

DOCS = ROOT / "docs" / "en"
ANY_LAST_CARD = {"finish_on_special": True}
NEEDS_JOKERS = {"vandtia-joker-saves", "vandtia-under-a-joker"}


def sections(name):
    return read_outline(read_page_file(DOCS / name), DOCS, Vocabulary()).sections


def first_task(address, rules):
    """Of a question, or of a section as in `speed/index.md#call`."""
    name, _, anchor = address.partition("#")
    found = next(each for each in sections(name) if each.tables and anchor in ("", each.anchor))
    reader = Reader(scenario(found.scenario_ids[0]).source("en"), rules)
    assert not scenario(found.scenario_ids[0]).lesson("en", rules).rules.imposed
    return reader


def set_aside(name, house):
    return scenario(name).lesson("en", unusual_switches(house)).rules.imposed


@pytest.mark.parametrize(
    ("address", "rules", "move", "usually", "then"),
    [
        ("faq/go-out-on-an-ace.md", ANY_LAST_CARD, "play AS", "refused", "solved"),
        ("faq/go-out-on-a-ten.md", ANY_LAST_CARD, "play 10H", "refused", "solved"),
        ("faq/go-out-on-a-pair.md", ANY_LAST_CARD, "choose 1", "refused", "solved"),
        ("faq/spit-same-rank.md", {"same_rank": True}, "play 9S 1", "refused", "solved"),
        ("faq/spit-stack.md", {"stack_ranks": True}, "shift 6H 1", "refused", "good"),
        ("faq/lower-after-a-seven.md", {"lower": 7}, "play AS", "solved", "refused"),
        ("faq/three-on-anything.md", {"see_through": 3}, "play 3H", "refused", "solved"),
        ("faq/try-the-stock.md", {"no_chance": True}, "chance", "solved", "refused"),
        ("speed/index.md#same-rank", {"same_rank": True}, "play 7H 1", "refused", "good"),
        ("vandtia/index.md#seven", {"sevens_reset": True}, "play 7D", "refused", "solved"),
        ("eights/index.md#last-card", {"finish_on_eight": False}, "play 8C C", "solved", "refused"),
    ],
)
def test_the_table_judges_the_very_move_by_the_switch(address, rules, move, usually, then):
    assert first_task(address, {}).kinds(move) == [usually]
    assert first_task(address, rules).kinds(move) == [then]


@pytest.mark.parametrize(
    ("slug", "switch", "is_on", "move", "words"),
    [
        ("again-after-a-two", "two_plays_again", True, "play 2C", "Go again!"),
        ("four-over-several-turns", "four_across_turns", True, "play 8H 8C", "burn the pile!"),
        ("eight-skips", "skip", 8, "play 8H", "Player 2 misses a turn."),
    ],
)
def test_what_follows_the_move_happens_only_with_the_rule(slug, switch, is_on, move, words):
    for value in (is_on, False):
        reader = first_task(f"faq/{slug}.md", {switch: value})
        assert reader.kinds(move) != ["refused"]
        assert (words in reader.told) == bool(value)


def test_the_last_card_wins_without_a_shout_only_under_the_usual_rules():
    moves = ("play 10D 1", "play 9S 1", "draw", "play 5H 2")
    assert first_task("faq/must-you-shout.md", {}).kinds(*moves)[-1] == "solved"
    reader = first_task("faq/must-you-shout.md", {"victory_call": True})
    assert reader.kinds(*moves, "call")[-2:] == ["good", "solved"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "slug"), [("speed", "same-number"), ("spit", "spit-same-rank")])
def test_the_same_rank_is_asked_and_answered_for_any_rank(game, slug, language):
    title = read_page_file(ROOT / "docs" / language / f"faq/{slug}.md").meta["title"]
    answer = CATALOGUES[language][f"{game}.switches.same_rank.with"]
    assert not re.search("seven|nine|sjuer|nier", f"{title} {answer}")


def test_the_hint_on_an_ace_names_the_seven_that_the_table_accepts():
    reader = first_task("vandtia/index.md#ace", {"sevens_reset": True})
    assert "a seven" in str(reader.ladder())
    assert say("rules.ace", "vandtia") not in str(reader.ladder())
    assert reader.kinds("check 2D 10C AD", "check 2D 7S 10C AD") == ["refused", "solved"]


@pytest.mark.parametrize("game", SHIPPED)
def test_no_task_sets_aside_a_switch_in_its_own_section(game):
    usual = SHIPPED[game].house_rules()
    found = {
        name
        for section in sections(f"{game}/index.md")
        for _, switch in section.switches
        for house in (usual, *(turned(usual, each) for each in other_settings(usual, switch)))
        for name in section.scenario_ids
        if switch in dict(set_aside(name, house))
    }
    assert found == (NEEDS_JOKERS if game == "vandtia" else set())


@pytest.mark.parametrize("way", ["idiot", "palace"])
def test_a_named_way_is_set_aside_only_to_show_a_joker(way):
    game = SHIPPED["vandtia"]
    house = named_ways(game.house_rules)[way]
    found = {each.id: set_aside(each.id, house) for each in scenarios() if each.game is game}
    assert {name: aside for name, aside in found.items() if aside} == {
        name: [Setting("jokers", True)] for name in NEEDS_JOKERS
    }


def random_rules(game, seed):
    dice, house = random.Random(seed), game.house_rules()
    switches = list(house.switches())
    for switch in dice.sample(switches, dice.randint(1, len(switches))):
        house = turned(house, dice.choice(list(other_settings(house, switch))))
    return house


@pytest.mark.parametrize("seed", sampled(range(40), every=40))
def test_the_hints_solve_every_lesson_under_random_house_rules(seed):
    for each in scenarios():
        proof = Proof(each.written, "en", CATALOGUES["en"])
        # Not `solution`, which would prove all the versions again for each seed.
        assert proof._whole(proof._adapted(random_rules(each.game, seed))), each.id
