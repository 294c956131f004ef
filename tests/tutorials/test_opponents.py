"""Playing at the same time, taught without a clock."""

import pytest

from tests.tutorials.support import Reader, played, say, speed, vandtia

FAR = played("AS")
"""A goal that stays out of the way."""
RESERVES = {"reserves": ["2S", "2H"]}


def cue(when, *moves):
    return {"when": when, "do": list(moves)}


def tops(reader):
    return reader.faces("centre-1") + reader.faces("centre-2")


def test_a_still_opponent_never_moves_and_cannot_be_waited_for():
    reader = Reader(speed("6C AS", "5C 3C", goal=FAR))
    reader.act("play 6C 1")
    assert "wait" not in reader.buttons
    before = reader.state
    assert reader.act("wait")["kind"] == "note"
    assert (reader.state, tops(reader)) == (before, ["6C", "QH"])


def test_a_move_cue_follows_an_accepted_move_only():
    script = [cue("move", "2 play JD 2", "2 play 10D 2"), cue("move", "2 play 9D 2")]
    reader = Reader(speed("6C 5D AS", "JD 10D 9D 3C", goal=FAR, opponent=script))
    assert reader.act("play 5D 1")["kind"] == "refused"
    assert tops(reader) == ["7S", "QH"]
    reader.act("play 6C 1")
    assert tops(reader) == ["6C", "10D"]
    reader.act("play 5D 1")
    assert tops(reader) == ["5D", "9D"]


def test_a_wait_cue_comes_when_the_reader_is_stuck_and_says_so():
    script = [cue("wait", "2 play JD 2")]
    reader = Reader(speed("6C AS", "KD JD 3C", goal=FAR, opponent=script))
    early = reader.act("wait")
    assert (early["kind"], early["rule"]) == ("note", "speed.stall")
    assert early["text"] == say("tutor.not_stuck")
    reader.act("play 6C 1")
    assert tops(reader) == ["6C", "QH"]
    assert reader.act("wait")["kind"] == "good"
    assert tops(reader) == ["6C", "JD"]


def racer():
    return speed("6C 9H KS AS", "8D 3C", goal=FAR, opponent=[cue("race", "2 play 8D 1")])


def test_a_lost_race_is_never_called_a_mistake():
    reader = Reader(racer())
    answer = reader.act("play 6C 1")
    assert (answer["kind"], answer["rule"], answer["ranks"]) == ("note", None, None)
    assert reader.told.endswith(say("tutor.raced"))
    assert tops(reader) == ["8D", "QH"]
    assert "6C" in reader.faces("hand-1")
    assert reader.kinds("play 6C 1", "play 9H 1") == ["refused", "good"]


@pytest.mark.parametrize(
    ("action", "kind", "after"),
    [("play KS 2", "good", ["7S", "KS"]), ("play 9H 1", "refused", ["7S", "QH"])],
)
def test_a_race_needs_a_legal_move_to_the_same_pile(action, kind, after):
    reader = Reader(racer())
    assert (reader.act(action)["kind"], tops(reader)) == (kind, after)


def test_the_second_card_in_a_race_is_judged_against_the_new_top_card():
    lesson = speed("8H AS", "8D 3C", goal=FAR, opponent=[cue("race", "2 play 8D 1")])
    assert Reader(lesson).act("play 8H 1")["kind"] == "note"
    reader = Reader(lesson, {"same_rank": True})
    assert (reader.act("play 8H 1")["kind"], reader.zone("centre-1")["count"]) == ("good", 3)


def test_being_beaten_can_be_the_goal():
    lesson = {**racer(), "goal": {"played": {"seat": 2}}}
    assert Reader(lesson).act("play 6C 1")["kind"] == "solved"


def test_a_cue_keeps_until_its_first_move_is_legal():
    reader = Reader(speed("6C KS AS", "5C 3C", goal=FAR, opponent=[cue("move", "2 play 5C 1")]))
    reader.act("play KS 2")
    assert tops(reader) == ["7S", "KS"]
    reader.act("play 6C 1")
    assert tops(reader) == ["5C", "KS"]


def test_a_cue_stops_at_a_move_that_has_become_illegal():
    script = [cue("move", "2 play JD 2", "2 play 8D 1", "2 play 10D 2")]
    reader = Reader(speed("6C AS", "JD 8D 10D", goal=FAR, opponent=script))
    assert reader.act("play 6C 1")["kind"] == "good"
    assert tops(reader) == ["6C", "JD"]


def test_the_computer_stands_in_for_a_derailed_script():
    reader = Reader(speed("6C AS", "8D KD 3C", goal=FAR, opponent=[cue("wait", "2 play 8D 1")]))
    assert reader.kinds("play 6C 1", "wait", "play AS 2") == ["good", "good", "solved"]
    assert reader.zone("hand-2")["count"] == 2


def test_in_a_race_the_computer_plays_only_until_the_waiting_reader_can_join_in():
    reader = Reader(speed("KS 10H", "8D 9D 10D JC", goal=FAR, opponent="computer"))
    reader.act("play KS 2")
    assert tops(reader) == ["7S", "KS"]
    reader.act("wait")
    assert tops(reader) == ["9D", "KS"]


def test_waiting_for_a_stuck_opponent_says_so_and_leaves_the_stall_to_the_reader():
    reader = Reader(speed("AS", "3C", table=RESERVES, goal=FAR, opponent="computer"))
    answer = reader.act("wait")
    assert answer["text"] == "You are both stuck, so turn the reserves. Tap reserve 1."
    assert answer["show"]["sources"][0]["zone"] == "reserve-1"
    assert tops(reader) == ["7S", "QH"]
    assert reader.kinds("flip", "play AS 1") == ["good", "solved"]


def test_in_a_game_with_turns_the_computer_replies_at_once():
    reader = Reader(vandtia("6H KS", "9D JD 3C", goal=FAR, opponent="computer"))
    assert "wait" not in reader.buttons
    reader.act("play 6H")
    assert reader.faces("pile") == ["9D"]


def test_opponents_stop_when_the_goal_is_met():
    reader = Reader(vandtia("6H KS", "9D 3C", goal="played", opponent="computer"))
    assert reader.act("play 6H")["kind"] == "solved"
    assert reader.faces("pile") == ["6H"]


def test_waiting_can_be_the_goal():
    reader = Reader(speed("AS", "KD 3C", goal="waited", opponent="computer"))
    assert reader.act("wait")["kind"] == "solved"
