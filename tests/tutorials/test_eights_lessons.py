"""In Crazy Eights' lessons, the suit that is named decides."""

import pytest

from tests.tutorials.shipped import scenario
from tests.tutorials.support import Reader


@pytest.mark.parametrize(
    ("name", "moves", "wanted"),
    [
        ("eights-name-diamonds", ["play 8S {}"], "D"),
        ("eights-long-suit", ["play 8D {}"], "C"),
        ("eights-eight-first", ["play 8C {}"], "H"),
        ("eights-watch-them-draw", ["wait", "play 8C {}"], "S"),
    ],
)
def test_only_one_suit_solves_a_task_that_asks_for_it(name, moves, wanted):
    for suit in "SHDC":
        *_, answer = Reader(scenario(name).source("en")).kinds(*(m.format(suit) for m in moves))
        assert (answer == "solved") == (suit == wanted), suit
