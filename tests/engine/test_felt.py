"""What Vändtia's house rules put on the felt."""

import pytest

from cardrules.bridge.drawing import view_json
from cardrules.core.wording import Wording
from tests.engine.test_vandtia import vandtia
from tests.tutorials.support import CATALOGUES


def words(table):
    return Wording(CATALOGUES["en"], "vandtia", 1, house=table.position.house)


def drawn(table):
    return view_json(table.game.view(table.position, 1), words(table))


def test_the_usual_game_has_no_facts():
    assert "factBox" not in drawn(vandtia("4H", pile="KS", powers={"lower": 7, "skip": 8}))


@pytest.mark.parametrize(
    ("table", "facts"),
    [
        ({"powers": {"reverse": 9}}, ["Clockwise"]),
        ({"clockwise": False}, ["Anticlockwise"]),
        ({"powers": {"see_through": 3}, "pile": "KS"}, []),
        ({"powers": {"see_through": 3}, "pile": "3S"}, []),
        ({"on": ["jokers"], "pile": "KS JOKER"}, ["K♠ counts"]),
    ],
)
def test_the_direction_and_the_card_that_counts_are_written_where_they_matter(table, facts):
    assert [each["text"] for each in drawn(vandtia("4H", **table))["facts"]] == facts


def test_the_pile_fans_down_to_the_card_that_counts():
    table = vandtia("4H", pile="9D KS 3S 3H 3D JOKER", on=["jokers"], powers={"see_through": 3})
    [pile] = (zone for zone in drawn(table)["zones"] if zone["id"] == "pile")
    assert [card["code"] for card in pile["cards"]] == ["KS", "3S", "3H", "3D", "JOKER"]


def test_jokers_that_go_together_are_counted():
    table = vandtia("JOKER JOKER 4H", on=["jokers"]).play("1 play JOKER JOKER")
    [played] = table.events
    assert words(table).event(played, played.cards) == "You play 2 jokers."
