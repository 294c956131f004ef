"""Goals are conditions on events and state, so every correct route passes."""

from itertools import permutations

import pytest

from tests.tutorials.support import Reader, played, speed, vandtia

HAND = "6C 5D KS 8H 2C"
DRAWER = {"hand": "6C 5D KS", "draw": "9D 9C"}


def solved_after(lesson, *actions):
    """Whether the lesson is solved after each of these legal actions."""
    kinds = Reader(lesson).kinds(*actions)
    assert set(kinds) <= {"good", "solved"}
    return [kind == "solved" for kind in kinds]


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({}, True),
        ({"card": "9H"}, True),
        ({"card": "9H 9D"}, True),
        ({"card": "9H 9C"}, False),
        ({"rank": 9}, True),
        ({"rank": "K"}, False),
        ({"count": 2}, True),
        ({"count": 1}, False),
        ({"by": "vandtia.several"}, True),
        ({"by": "vandtia.ten"}, False),
        ({"from": "hand-1"}, True),
        ({"from": "open-1"}, False),
        ({"to": "pile"}, True),
        ({"to": "burned"}, False),
        ({"seat": "any"}, True),
        ({"seat": 2}, False),
        ({"times": 2}, False),
        ({"rank": 9, "count": 1}, False),
    ],
    ids=str,
)
def test_an_event_must_pass_every_filter(filters, expected):
    lesson = vandtia("9H 9D 9C KS", goal={"played": filters})
    assert solved_after(lesson, "play 9H 9D") == [expected]


@pytest.mark.parametrize(("seat", "expected"), [(None, False), (2, True), ("any", True)])
def test_an_event_is_the_readers_unless_a_seat_is_named(seat, expected):
    goal = {"played": {"card": "JD", "seat": seat}}
    lesson = vandtia("9H KS", "JD 3C", goal=goal, opponent="computer")
    assert solved_after(lesson, "play 9H") == [expected]


@pytest.mark.parametrize("seat", [1, 2])
def test_what_the_players_do_together_matches_any_seat(seat):
    lesson = speed(HAND, table={"started": False}, goal={"turned": {"seat": seat}})
    assert solved_after(lesson, "flip") == [True]


@pytest.mark.parametrize(
    "goal",
    [
        {"played": {"times": 2}},
        {"count": {"zone": "hand-1", "is": 3}},
        {"count": {"zone": "hand-1", "at_most": 3}},
        {"count": {"zone": "centre-1", "at_least": 3}},
        {"count": {"zone": "centre-1", "at_least": 3, "at_most": 4}},
        {"top": {"zone": "centre-1", "card": "5D"}},
        {"top": {"zone": "centre-1", "rank": 5}},
        {"has": {"zone": "centre-1", "card": "6C 5D"}},
        {"all": [played("5D"), played("6C")]},
        {"any": [played("KS"), played("5D")]},
        {"in_order": [played("6C"), played("5D")]},
        {"all": [played("5D"), {"never": played("KS")}]},
        {"within": {"moves": 2, "goal": played("5D")}},
    ],
    ids=str,
)
def test_a_goal_is_met_by_the_second_move_and_not_before(goal):
    assert solved_after(speed(HAND, goal=goal), "play 6C 1", "play 5D 1") == [False, True]


def test_turn():
    lesson = vandtia("10H 4C 6D", goal={"turn": 2})
    assert solved_after(lesson, "play 10H", "play 4C") == [False, True]


def test_stuck():
    lesson = speed("6C KS 9D", "3C", goal={"stuck": 1}, table={"reserves": ["10S", ""]})
    assert solved_after(lesson, "play 6C 1", "play KS 2") == [False, True]


@pytest.mark.parametrize(
    ("outcome", "expected"),
    [
        ({}, True),
        ({"winner": 1}, True),
        ({"winner": 1, "points": 2}, True),
        ({"winner": 1, "points": 3}, False),
        ({"winner": 2}, False),
        ({"winner": None}, False),
    ],
    ids=str,
)
def test_outcome(outcome, expected):
    lesson = speed("6C 5D", "3C 3D", goal={"outcome": outcome})
    assert solved_after(lesson, "play 6C 1", "play 5D 1") == [False, expected]


def test_a_draw_has_no_winner():
    assert solved_after(speed("6C 3D", goal={"outcome": {"winner": None}}), "play 6C 1") == [True]


def test_a_state_can_stop_holding():
    goal = {"all": [{"top": {"zone": "centre-1", "card": "6C"}}, played("KS")]}
    assert solved_after(speed(HAND, goal=goal), "play 6C 1", "play KS 2") == [False, True]
    assert not any(solved_after(speed(HAND, goal=goal), "play 6C 1", "play 5D 1", "play KS 2"))


def test_in_order_does_not_count_what_came_too_early():
    lesson = speed(HAND, goal={"in_order": [played("6C"), played("KS")]})
    assert not any(solved_after(lesson, "play KS 2", "play 6C 1"))


def test_in_order_follows_the_events_within_one_move():
    def goal(*parts):
        return vandtia("10H 4C 6D", goal={"in_order": list(parts)})

    assert solved_after(goal("played", "burned"), "play 10H") == [True]
    assert solved_after(goal("burned", "played"), "play 10H", "play 4C") == [False, True]


def test_the_move_that_brings_a_state_about_does_not_count_for_the_next_part():
    lesson = speed(HAND, goal={"in_order": [{"top": {"zone": "centre-1", "rank": 6}}, "played"]})
    assert solved_after(lesson, "play 6C 1", "play KS 2") == [False, True]


def test_never_is_not_forgiven():
    lesson = speed(HAND, goal={"all": [played("6C"), {"never": played("KS")}]})
    assert not any(solved_after(lesson, "play KS 2", "play 6C 1", "play 5D 1"))


@pytest.mark.parametrize("moves", [None, 1])
def test_never_sees_the_later_events_of_the_move_that_does_the_rest(moves):
    goal = {"all": ["played", {"never": "burned"}]}
    lesson = vandtia(
        "10H 6D 4C", goal={"within": {"moves": moves, "goal": goal}} if moves else goal
    )
    assert solved_after(lesson, "play 10H") == [False]
    assert solved_after(lesson, "play 6D") == [True]


def test_within_counts_every_accepted_move_of_the_readers_and_no_others():
    goal = {"within": {"moves": 2, "goal": played("KS")}}
    lesson = speed(DRAWER, "5C 3C", goal=goal)
    assert not any(solved_after(lesson, "draw", "play 6C 1", "play KS 2"))
    reader = Reader({**lesson, "opponent": [{"when": "move", "do": "2 play 5C 1"}]})
    assert reader.kinds("play 5D 1", "play 6C 1", "play KS 2") == ["refused", "good", "solved"]


def test_a_state_that_held_in_time_stays_met():
    soon = {"within": {"moves": 1, "goal": {"top": {"zone": "centre-1", "card": "6C"}}}}
    lesson = speed(HAND, goal={"all": [soon, played("5D")]})
    assert solved_after(lesson, "play 6C 1", "play 5D 1") == [False, True]


def test_every_correct_route_passes_and_no_other():
    lesson = speed(HAND, goal={"all": [played("6C"), played("5D"), played("KS")]})
    for route in permutations(["play 6C 1", "play 5D 1", "play KS 2"]):
        correct = route.index("play 6C 1") < route.index("play 5D 1")
        assert (Reader(lesson).kinds(*route) == ["good", "good", "solved"]) == correct


@pytest.mark.parametrize(
    ("goal", "tallies"),
    [
        ({"played": {"times": 3}}, [0, 1, 2, 3]),
        ({"all": [played("KS"), played("5D"), played("6C"), {"never": "drew"}]}, [0, 1, 2, 3]),
        ({"in_order": [played("5D"), played("KS")]}, [0, 0, 1, 2]),
        ({"within": {"moves": 5, "goal": {"played": {"times": 3}}}}, [0, 1, 2, 3]),
        ({"any": [played("KS"), played("2C")]}, [0, 0, 0, 1]),
    ],
    ids=str,
)
def test_the_tally_counts_the_parts_done(goal, tallies):
    reader = Reader(speed(HAND, goal=goal))
    found = [reader.scene["tally"]]
    for action in ("play 6C 1", "play 5D 1", "play KS 2"):
        reader.act(action)
        found.append(reader.scene["tally"])
    assert found == [[done, tallies[-1]] for done in tallies]


def test_steps_show_one_task_at_a_time():
    steps = [{"task": "Play.", "goal": "played"}, {"task": "Draw.", "goal": "drew"}]
    reader, seen = Reader(speed(DRAWER, steps=steps)), []
    for action in ("draw", "play 6C 1", "draw"):
        reader.act(action)
        seen.append((reader.scene["task"], reader.scene["tally"], reader.scene["solved"]))
    assert seen == [("Play.", [0, 2], False), ("Draw.", [1, 2], False), ("Draw.", [2, 2], True)]
    assert reader.scene["answer"]["text"] == "The takeaway."
