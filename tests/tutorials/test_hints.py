"""Hints are a ladder, worked out from the table as it stands and from visible cards alone."""

import pytest

from tests.tutorials.support import (
    TEXTS,
    Reader,
    cards_named,
    fresh,
    lesson_of,
    played,
    say,
    speed,
    vandtia,
)

THREE = speed("8H 6C 5D KS", goal={"all": [played("6C"), played("5D")]})


def texts(reader):
    return [rung["text"] for rung in reader.ladder()]


def test_the_ladder_gives_the_rule_then_the_card_then_the_move():
    rule, card, move = Reader(THREE).ladder()
    assert rule == {"text": say("rules.one-rank"), "rule": "speed.one-rank"}
    assert (card["text"], move["text"]) == ("Look at 6♣.", "Move 6♣ to 7♠.")
    assert move["show"] == {
        "sources": [{"zone": "hand-1", "index": 1}],
        "target": {"zone": "centre-1", "index": 0},
        "button": None,
    }
    assert card["look"]["sources"] == move["show"]["sources"]


def test_the_rule_is_that_of_the_move_hinted_at():
    reader = Reader(speed({"hand": "2C", "draw": "9D"}, goal="drew"))
    assert reader.ladder()[0]["rule"] == "speed.refill"
    assert texts(reader)[2] == "Tap your draw pile."


def test_a_hint_can_be_to_wait():
    reader = Reader(speed("AS", "KD 3C", goal=played("AS"), opponent="computer"))
    rule, _, move = reader.ladder()
    assert (rule["rule"], move["show"]["button"]) == ("speed.stall", "wait")


def test_a_hint_can_be_several_cards():
    reader = Reader(vandtia("9H KS 9D", goal={"played": {"count": 2}}))
    assert [spot["index"] for spot in reader.ladder()[2]["show"]["sources"]] == [0, 2]


def test_after_a_detour_the_hint_leads_on_from_there():
    reader = Reader(speed("8H 7D 6C 2C", goal=played("6C")))
    assert texts(reader)[2] == "Move 6♣ to 7♠."
    reader.act("play 8H 1")
    assert texts(reader)[2] == "Move 7♦ to 8♥."
    reader.act("play 7D 1")
    assert texts(reader)[2] == "Move 6♣ to 7♦."


def test_once_the_goal_has_failed_the_hint_is_to_undo():
    reader = Reader(speed("6C KS 2C", goal={"all": [played("6C"), {"never": played("KS")}]}))
    reader.act("play KS 2")
    assert reader.ladder() == [{"text": say("hints.none")}]


def racing(other, draw, reserves, script, seed):
    hand = {"hand": "6C 8H 2C 3D", "draw": draw}
    table = {"reserves": reserves, "seed": seed}
    return speed(hand, other, table=table, goal={"played": {"times": 2}}, opponent=script)


def digging(first, second, seed):
    players = [
        {"layout": [f"{first} 6C", f"{second} 8H", "2C", "3C", "3D"], "reserve": "?x3"},
        {"layout": ["?x2 2D", "2H", "2S", "3H", "3S"], "reserve": "?x3"},
    ]
    position = {"players": players, "centre": ["7S", "QH"], "seed": seed}
    goal = {"played": {"times": 2}}
    return {"game": "spit", "teaches": "spit.one-rank", "position": position, "goal": goal, **TEXTS}


LOOKALIKES = {
    "draw pile, other hand, script and seed": [
        racing("KD 4S", "5D", ["9S", "4H"], "computer", 0),
        racing("JD 10S", "9D", ["AS", "AH"], "computer", 1),
        racing("8D KD", "5D", ["9S", "4H"], [{"when": "race", "do": "2 play 8D 1"}], 2),
        racing("6D KD", "JS", ["?", "?"], [{"when": "move", "do": "2 play KD 2"}], 3),
    ],
    "covered cards": [digging("5D", "KD", 0), digging("KD", "9D", 1), digging("?", "?", 2)],
    "hidden cards": [
        vandtia({"hidden": hidden}, goal="played")
        for hidden in ("3H 4H KS", "KS 3H 4H", "3H KS 4H")
    ],
    "stock": [
        vandtia("6H 9D KC", table={"stock": stock}, goal="burned", opponent="computer")
        for stock in ("3H 10S", "10S 3H", "6D 6C")
    ],
}


@pytest.mark.parametrize("name", LOOKALIKES)
def test_tables_that_look_alike_get_identical_hints(name):
    first, *others = map(Reader, LOOKALIKES[name])
    ladder = first.ladder()
    assert len(ladder) == 3
    assert cards_named(ladder) <= cards_named(first.scene["view"])
    for other in others:
        assert other.state != first.state
        assert other.scene["view"] == first.scene["view"]
        assert other.ladder() == ladder


def test_hints_do_not_stack_a_card_and_then_move_it_back():
    players = [
        {"layout": ["6C", "6H", "6D", "5D", "5C"], "reserve": "?x3"},
        {"layout": ["AS", "AH", "3C", "3D", "KS"], "reserve": "?x3"},
    ]
    position = {"players": players, "centre": ["10S", "QH"]}
    source = fresh("spit", position=position, goal={"played": {"times": 2}})
    source["rules"] = {"stack_ranks": True}
    blocked, waiting = lesson_of(source), lesson_of(source | {"opponent": "computer"})
    assert blocked.hint(blocked.opening()) is None
    assert waiting.hint(waiting.opening()).action == "wait"
