"""In Crazy Eights' lessons, the suit that is named decides."""

import pytest

from tests.tutorials.shipped import scenario
from tests.tutorials.support import Reader


@pytest.mark.parametrize(
    ("name", "rules", "moves", "wanted"),
    [
        ("eights-name-diamonds", {}, ["play 8S {}"], "D"),
        ("eights-long-suit", {}, ["play 8D {}"], "C"),
        ("eights-eight-first", {"finish_on_eight": False}, ["play 8C {}"], "H"),
        ("eights-watch-them-draw", {}, ["wait", "play 8C {}"], "S"),
    ],
)
def test_only_one_suit_solves_a_task_that_asks_for_it(name, rules, moves, wanted):
    for suit in "SHDC":
        reader = Reader(scenario(name).source("en"), rules)
        *_, answer = reader.kinds(*(move.format(suit) for move in moves))
        assert (answer == "solved") == (suit == wanted), suit
