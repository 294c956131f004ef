"""Matches in which every seat scores."""

import json

import pytest

from tests.matches.support import Table
from tests.tutorials.support import Reader


def last_move(hands, **setup):
    table = Table("eights", seats=len(hands), target=100, **setup)
    table.lay({"players": [{"hand": hand} for hand in hands], "stock": "2C", "pile": "7H"})
    return table.call("move", state=table.state, seen=table.state, action=f"play {hands[0]}")


def test_each_seat_gets_its_own_score_and_the_match_goes_on():
    turn = last_move(["3H", "8S QD", "AC"], scores=[5, 0, 20])
    assert turn["nextRound"]["scores"] == [5, 60, 21]
    assert turn["standing"] == [
        "You: 5",
        "Player 2: 60",
        "Player 3: 21",
        "Ends at 100. Lowest wins",
    ]
    assert turn["answer"]["text"].endswith(
        "Points this round: player 2 gets 60 and player 3 gets 1."
    )


@pytest.mark.parametrize(
    ("scores", "ending", "result", "cheer"),
    [
        ([30, 40, 40], "You win the match!", "You win!", True),
        ([30, 40, 20], "Player 3 wins the match.", "Player 3 wins", False),
        ([30, 40, 29], "You and player 3 share the win.", "A shared win", True),
    ],
)
def test_the_lowest_total_wins_whoever_took_the_last_round(scores, ending, result, cheer):
    turn = last_move(["3H", "8S QD", "AC"], scores=scores)
    assert turn["answer"]["text"].endswith(ending)
    assert (turn["view"]["result"], turn["cheer"], turn["nextRound"]) == (result, cheer, None)


def test_the_lead_moves_on_and_a_rounds_own_number_and_lead_give_that_round():
    rounds = [Table("eights", seats=3, target=100, round=number) for number in range(1, 5)]
    assert [each.position.turn for each in rounds] == [1, 2, 3, 1]
    third = rounds[2].now
    assert Table("eights", seats=3, seed=third["deal"], lead=third["lead"]).state == third["state"]
    assert Table("eights", seats=3, round=2, lead=3).position.turn == 1


def test_a_round_that_another_seat_led_is_stepped_through():
    table = Table("eights", seats=3, target=100, round=2).play()
    lesson = table.record()["lesson"]
    reader = Reader(lesson)
    assert reader.act(f"step {len(lesson['steps'])}")["kind"] == "solved"


def test_a_resumed_game_remembers_the_same_moves():
    table = Table("eights", seed=4).play(most_steps=12)
    assert len(json.loads(table.state)["history"]) == len(table.moves) == 12
    assert Table("eights", seed=4, moves=table.moves).state == table.state


def test_a_round_that_is_agreed_drawn_still_counts_the_hands():
    table = Table("eights", target=100)
    table.lay(
        {"players": [{"hand": "3H 8S"}, {"hand": "KD"}], "stock": "2C", "pile": "7H"}, idle=199
    )
    turn = table.call("move", state=table.state, seen=table.state, action="play 3H")
    assert turn["nextRound"]["scores"] == [50, 10]
