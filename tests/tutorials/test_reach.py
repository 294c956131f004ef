"""The search, and what the reader is told when the goal is lost."""

from cardrules.tutor.exercise import action_text
from cardrules.tutor.search import search
from tests.tutorials.support import Reader, lesson_of, played, say, speed, vandtia

RUN = speed("6C 5D 8H 4S", "JD 3C", goal={"all": [played("6C"), played("5D"), played("4S")]})


def searched(source, budget=1000):
    lesson = lesson_of(source)
    finding = search(lesson.exercise, lesson.opening(), budget)
    return finding.verdict, list(map(action_text, finding.route))


def test_reachable_comes_with_a_route():
    assert searched(RUN) == ("reachable", ["play 6C 1", "play 5D 1", "play 4S 1"])


def test_unreachable_comes_with_the_nearest_route():
    lesson = speed("6C 8H 2D", goal={"all": [played("6C"), played("2D")]})
    assert searched(lesson) == ("unreachable", ["play 6C 1"])


def test_a_spent_budget_gives_unknown():
    assert searched(RUN, budget=2)[0] == "unknown"


def test_the_search_waits_for_an_opponent_who_can_help():
    lesson = speed("AS", "KD 3C", goal=played("AS"))
    assert searched(lesson) == ("unreachable", [])
    assert searched({**lesson, "opponent": "computer"}) == ("reachable", ["wait", "play AS 2"])


def test_the_search_ends_although_moves_can_go_round_for_ever():
    swapper = {"hand": "4C", "open": "KD"}
    lesson = vandtia(swapper, pile="", table={"turn": "swap"}, goal="burned")
    assert searched(lesson)[0] == "unreachable"


def test_a_legal_move_that_loses_the_goal_is_told_apart_from_a_wrong_one():
    reader = Reader(RUN)
    assert reader.reach("play 6C 1") is None
    assert reader.reach("play 8H 1") == say("tutor.out_of_reach")
    assert reader.act("play 8H 1")["kind"] == "good"


def test_a_move_that_was_not_made_puts_nothing_out_of_reach():
    reader = Reader(RUN)
    reader.act("play 8H 1")
    assert reader.reach("play 5D 1") is None
    assert reader.reach("wait") is None


def test_the_last_allowed_move_already_shows_that_it_is_too_late():
    lesson = speed("6C 5D KS 2C", goal={"within": {"moves": 2, "goal": played("5D")}})
    assert Reader(lesson).reach("play KS 2") == say("tutor.out_of_reach")


def test_unknown_says_nothing():
    lesson = {**speed(""), "position": None, "opponent": "computer", "goal": "called"}
    assert searched(lesson, budget=500)[0] == "unknown"
    assert Reader(lesson).reach("flip") is None


def test_a_hidden_card_that_fails_is_bad_luck():
    goal = {"all": ["played", {"never": "picked_up"}]}
    reader = Reader(vandtia({"hidden": "3H KS"}, goal=goal))
    assert reader.reach("blind 1") == say("tutor.unlucky")
    assert reader.reach("blind 2") is None


def test_a_gamble_that_no_card_could_have_saved_is_not_bad_luck():
    goal = {"all": [played("6H"), {"never": "turned"}]}
    reader = Reader(vandtia("6H 4C 3D", table={"stock": "KS"}, goal=goal), {"free_chance": True})
    assert reader.reach("chance") == say("tutor.out_of_reach")


def test_a_goal_lost_to_an_unlikely_refill_is_bad_luck():
    goal = {"in_order": [played("10H"), {"played": {"rank": 4}}, {"turn": 2}]}
    never_a_king = {"all": [goal, {"never": {"drew": {"rank": "K"}}}]}
    reader = Reader(vandtia("10H 4C 6D", table={"stock": "3S KS"}, goal=never_a_king))
    assert reader.reach("play 10H") == say("tutor.unlucky")


def test_a_goal_lost_with_a_race_is_not_the_readers_fault():
    script = [{"when": "race", "do": "2 play 8D 1"}]
    lesson = speed("6C 2D", "8D", goal=played("6C"), opponent=script)
    assert Reader(lesson).reach("play 6C 1") == say("tutor.unlucky")
