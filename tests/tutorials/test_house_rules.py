"""Lessons under house rules: their versions, what they set aside, and what they then say."""

import pytest

from cardrules.authoring import review
from cardrules.authoring.proof import Proof
from cardrules.authoring.written import read_written
from cardrules.core.fields import InputError
from cardrules.core.registry import SHIPPED
from tests.tutorials.support import CATALOGUES, Reader, played, speed, vandtia

ENGLISH = {"en": CATALOGUES["en"]}
CLIMB = vandtia(
    "9D 5C KC",
    pile="7S",
    teaches="vandtia.equal-or-higher",
    rules={"sevens_reset": False},
    goal=played("9D"),
    mistakes=[{"try": "play 5C", "refused": "vandtia.equal-or-higher"}],
)
GO_LOWER = {
    "position": {"players": [{"hand": "3C AC KD"}, {"hand": "4D"}], "pile": "XS"},
    "rules": {},
    "task": "Go under X♠: play X or lower.",
    "goal": played("3C"),
    "mistakes": [{"try": "play AC", "refused": "vandtia.lower"}],
}
FOLLOWING = {**CLIMB, "under": {"lower": GO_LOWER}}


def faults(lesson):
    return [(each.code, each.path) for each in review(SHIPPED, lesson, ENGLISH).faults]


def proof_of(lesson):
    return Proof(read_written(SHIPPED, lesson, ["en"]), "en", CATALOGUES["en"])


def imposed(reader):
    return [(each["on"], each["name"]) for each in reader.scene.get("imposed", [])]


@pytest.mark.parametrize("rank", [3, 7, "Q"])
def test_a_version_has_the_readers_own_rank(rank):
    reader = Reader(FOLLOWING, {"lower": rank})
    assert reader.scene["task"] == f"Go under {rank}♠: play {rank} or lower."
    assert reader.faces("pile") == [f"{rank}S"]
    assert reader.act("play AC")["rule"] == "vandtia.lower"
    assert reader.act("play 3C")["text"] == "The takeaway."
    assert imposed(reader) == []


def test_a_page_can_show_the_right_opening_before_it_can_ask():
    openings = Reader(FOLLOWING).call("openings")["openings"]
    by_rules = {" ".join(each["when"]): each["scene"] for each in openings}
    assert [*by_rules][-3:] == ["lower:K", "sevens_reset", ""]
    for when, rules in (("lower:9", {"lower": 9}), ("sevens_reset", {"sevens_reset": True})):
        reader = Reader(FOLLOWING, rules)
        assert reader.scene == {**by_rules[when], "state": reader.state}


def test_the_usual_version_is_played_without_the_rule_and_every_version_is_proved():
    assert Reader(FOLLOWING).kinds("play 5C", "play 9D") == ["refused", "solved"]
    assert review(SHIPPED, FOLLOWING, ENGLISH).solution == ("play 9D",)


def test_the_first_version_that_matches_is_played_and_may_need_several_settings():
    under = {"same_rank victory_call": {"task": "Both."}, "same_rank": {"task": "One."}}
    lesson = speed("6C 2D", goal="played", under=under)
    chosen = (
        {"victory_call": True},
        {"same_rank": True},
        {"same_rank": True, "victory_call": True},
    )
    assert [Reader(lesson, each).scene["task"] for each in chosen] == ["The task.", "One.", "Both."]


def test_steps_and_a_single_task_take_each_others_place():
    steps = [{"task": "First.", "goal": played("6C")}, {"task": "Then.", "goal": played("5D")}]
    single = speed("6C 5D 2D", goal=played("6C"), under={"same_rank": {"steps": steps}})
    stepwise = speed("6C 5D 2D", steps=steps, under={"same_rank": {"task": "T", "goal": "played"}})
    del stepwise["task"]
    assert faults(single) == faults(stepwise) == []
    assert Reader(single, {"same_rank": True}).kinds("play 6C 1") == ["good"]
    assert Reader(stepwise, {"same_rank": True}).kinds("play 6C 1") == ["solved"]


@pytest.mark.parametrize(
    ("under", "code", "path"),
    [
        ({"lowr": {}}, "unknown_condition", ("lowr",)),
        ({"lower:10": {}}, "unknown_condition", ("lower:10",)),
        ({"lower": {"game": "spit"}}, "unknown_key", ("lower", "game")),
        ({"lower": "XS"}, "not_a_mapping", ("lower",)),
        ({"lower": {"goal": "wone"}}, "unknown_goal", ("lower", "goal")),
        ({"lower": {**GO_LOWER, "goal": played("AC")}}, "in_version", ("lower", "goal")),
        # With kings as the rank there are two of this card.
        (
            {"lower": {"position": {"players": [{"hand": "9D KC"}, {"hand": "4D"}], "pile": "XC"}}},
            "card_too_often",
            ("lower", "position", "pile"),
        ),
    ],
)
def test_a_fault_in_a_version_has_its_own_place(under, code, path):
    assert faults({**CLIMB, "under": under})[0] == (code, ("under", *path))


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        ({"lower": 7}, "Play lower"),
        ({"see_through": 5}, "See-through card"),
        ({"skip": 9}, "Skip"),
        ({"lower": 7, "skip": 8, "free_chance": True}, "Play lower"),
    ],
)
def test_a_rule_that_would_change_the_story_is_set_aside_and_task_and_refusal_say_so(rules, name):
    reader = Reader(CLIMB, rules)
    assert imposed(reader) == [(False, name)]
    refusal = reader.act("play 5C")
    said = refusal["houseRules"][0]["text"]
    assert said == f"Your house rule “{name}” is set aside in this task."
    solved = reader.act("play 9D")
    assert (solved["kind"], solved["houseRules"][0]["text"]) == ("solved", said)


def test_a_rule_that_leaves_the_story_alone_is_kept_even_where_it_changes_another_move():
    reader = Reader(CLIMB, {"skip": "K", "lower": 4, "no_chance": True})
    assert imposed(reader) == []
    assert reader.act("play 5C")["rules"] == {"no_chance": True, "lower": 4, "skip": "K"}
    reader.act("play KC")
    assert "misses a turn" in reader.told


def test_jokers_leave_the_fillers_where_they_lay():
    lesson = {
        **CLIMB,
        "position": {"fill": True, "players": [{"hand": "9D 5C KC"}, {}], "pile": "7S"},
    }
    usual, with_jokers = Reader(lesson), Reader(lesson, {"jokers": True})
    assert with_jokers.state.partition("position")[2] == usual.state.partition("position")[2] != ""
    assert imposed(with_jokers) == []


def test_a_lesson_that_needs_jokers_says_so_only_to_a_reader_without():
    lesson = vandtia("JOKER 4C", goal="played", rules={"jokers": True})
    assert imposed(Reader(lesson)) == [(True, "Jokers")]
    assert imposed(Reader(lesson, {"jokers": True})) == []
    [said, *_] = Reader(lesson).act("play 4C")["houseRules"]
    assert said["text"] == "This task is played with the house rule “Jokers”."


def test_a_fixed_power_takes_its_rank_from_the_readers():
    reader = Reader(vandtia("9D 5C", pile="7S", goal="played", rules={"lower": 7}), {"skip": 7})
    assert imposed(reader) == [(True, "Play lower: seven"), (False, "Skip")]


def test_a_refusal_does_not_offer_the_rule_that_the_task_sets_aside():
    lesson = speed("7H 6C", goal="played", rules={"same_rank": False})
    offered, kept_out = (
        Reader(lesson, each).act("play 7H 1") for each in ({}, {"same_rank": True})
    )
    assert [each["text"][:12] for each in offered["houseRules"]] == ["Allowed with"]
    assert [each["text"][:15] for each in kept_out["houseRules"]] == ["Your house rule"]


def test_of_two_switches_that_break_a_lesson_only_together_the_later_is_set_aside():
    mistakes = [{"try": "pickup", "refused": "vandtia.pick-up"}]
    goal = {"any": [{"all": [played("2C"), played("3D")]}, {"all": ["burned", played("3D")]}]}
    lesson = vandtia("2C 9H 3D 4H", pile="9C 9D 9S", goal=goal, mistakes=mistakes)
    lesson["rules"] = {"free_pickup": False}
    assert faults(lesson) == []
    both = Reader(lesson, {"two_plays_again": False, "four_across_turns": False})
    assert imposed(both) == [(True, "Four over several turns")]


@pytest.mark.parametrize(
    ("rules", "sentence"),
    [
        ({"sevens_reset": True}, "an ace, a two, a seven or a ten follows it."),
        (
            {"see_through": 8, "jokers": True},
            "an ace, a two, an eight, a ten or a joker follows it.",
        ),
    ],
)
def test_hint_and_takeaway_are_the_rule_in_force(rules, sentence):
    lesson = vandtia("AD 5C", pile="AS", teaches="vandtia.ace", goal="played")
    reader = Reader(lesson, rules)
    assert reader.ladder()[0]["text"].endswith(sentence)
    assert reader.act("play AD")["text"].endswith(sentence)
    assert Reader(lesson, {"free_chance": True}).act("play AD")["text"] == "The takeaway."


def test_a_named_way_sets_nothing_aside_by_itself():
    with pytest.raises(InputError) as caught:
        proof_of(CLIMB).check_named_ways()
    assert [(each.code, each.facts["way"]) for each in caught.value.each()] == [
        ("under_way", "palace")
    ]
    proof_of({**CLIMB, "rules": {"sevens_reset": False, "lower": False}}).check_named_ways()


def test_the_solution_is_that_under_the_sites_rules():
    assert proof_of(FOLLOWING).solution({"lower": 9}) == ("play 3C",)
