"""Laying out a table, asking, setting a goal, and proving."""

import re
from pathlib import Path
from random import Random

import pytest

import cardrules
from cardrules.core.registry import SHIPPED
from cardrules.making import proving
from tests.additions.support import OwnProject
from tests.making.support import ADDRESS, Teacher, payload_of
from tests.ours import OURS
from tests.sampling import EXTRA

TEACHER, NORWEGIAN = Teacher(), Teacher(language="nb")
TYPED = {
    "task": "Kari har to kort som passer. Hvilket bør hun legge først?",
    "solved": "Spar det beste kortet til du trenger det, og bli kvitt de lave først.",
}


def tasks_from_games(teacher, game, seeds):
    for seed in seeds:
        table, _ = teacher.game(game, seed, moves=4 + seed * 7 % 60)
        yield from teacher.tasks(teacher.seize(**table), Random(seed))


def assert_each_holds(teacher, drafts):
    """The lengths of their links, with typed words. A few are refused, and told why."""
    proofs = [teacher.prove(draft, **TYPED) for draft in drafts]
    links = [each["written"] for each in proofs if "fault" not in each]
    assert len(links) >= 0.8 * len(proofs) > 0
    unexplained = teacher.catalogues[teacher.language]["task-making.faults.unproved"]
    assert {"fault": unexplained} not in proofs
    for written in links:
        task = teacher.read(written)
        assert task["scene"]["task"] == TYPED["task"]
        assert teacher.solve(task)["answer"]["text"] == TYPED["solved"]
        assert teacher.prove(task["draft"])["written"] == written
    return sorted(len(ADDRESS + payload_of(written)) for written in links)


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(100), marks=EXTRA)], ids=len)
@pytest.mark.parametrize("game", SHIPPED)
def test_a_task_from_a_game_can_be_solved_and_edited_and_has_a_short_link(game, seeds):
    lengths = assert_each_holds(NORWEGIAN, tasks_from_games(NORWEGIAN, game, seeds))
    print(game, len(lengths), "links: median", lengths[len(lengths) // 2], "longest", lengths[-1])
    assert lengths[-1] < 400


@pytest.mark.parametrize("game", ["echo", "hearts", "snip", "climb"])
def test_a_projects_own_game_gets_it_all(tmp_path, game):
    teacher = Teacher(OwnProject(tmp_path, games=[game]).additions())
    blank = teacher.new(game)
    assert teacher.lay(blank)["fault"] is None
    drafts = [*teacher.tasks(blank, Random(0)), *tasks_from_games(teacher, game, range(2))]
    assert {"allowed", "goal"} <= {draft["ask"] for draft in drafts}
    assert assert_each_holds(teacher, drafts)[-1] < 400


def cards_in(laid, place):
    return next(each["cards"] for each in laid["places"] if each["id"] == place)


def test_a_tapped_card_takes_a_dealt_cards_place_and_moves_or_leaves_at_the_next_tap():
    draft = TEACHER.put(TEACHER.new("vandtia"), hand_1="10H 4C", pile="5S KH")
    laid = TEACHER.lay(draft)
    assert cards_in(laid, "hand-1") == [None, "10H", "4C"]
    assert cards_in(laid, "pile") == ["5S", "KH"]
    assert len(cards_in(laid, "stock")) == 32
    moved = TEACHER.lay(draft, place="hand-2", card="4C")
    assert (cards_in(moved, "hand-1"), cards_in(moved, "hand-2")) == (
        [None, None, "10H"],
        [None, None, "4C"],
    )
    assert cards_in(TEACHER.lay(draft, place="pile", card="KH"), "pile") == [None, "5S"]
    assert cards_in(TEACHER.lay(draft, place="hand-1", more=-1), "hand-1") == ["10H", "4C"]


def test_a_suit_can_be_named_only_with_an_eight_and_goes_with_it():
    def suits(draft):
        found = (each for each in NORWEGIAN.lay(draft)["options"] if each["name"] == "mark.suit")
        return [way["label"] for option in found for way in option["ways"]]

    assert suits(NORWEGIAN.put(NORWEGIAN.new("eights"), pile="KH")) == []
    draft = NORWEGIAN.put(NORWEGIAN.new("eights"), pile="8H", hand_1="3D 4H 5H 6H 7H")
    assert suits(draft) == ["Ingen", "Spar", "Hjerter", "Ruter", "Kløver"]
    draft = NORWEGIAN.lay(draft, option="mark.suit", way="D")["draft"]
    assert NORWEGIAN.prove(draft, ask="fits")["answer"].endswith("Svaret: 3♦ passer.")
    assert NORWEGIAN.lay(draft, place="pile", card="2C")["fault"] is None


def test_more_seats_and_other_house_rules_keep_the_chosen_cards_that_the_deck_has():
    draft = TEACHER.put(TEACHER.new("vandtia", jokers=True), hand_1="JOKER 4C")
    laid = TEACHER.lay(draft, option="seats", way="6")
    assert (laid["fault"], cards_in(laid, "hand-1")) == (None, [None, "JOKER", "4C"])
    laid = TEACHER.lay(laid["draft"], option="rule.jokers", way="jokers:off")
    assert (laid["fault"], cards_in(laid, "hand-1")) == (None, [None, None, "4C"])


@pytest.mark.parametrize(
    ("teacher", "told"),
    [
        (TEACHER, "There are too many cards in your hand. Five is the most."),
        (NORWEGIAN, "Det er for mange kort i hånden din. Fem er det meste."),
    ],
    ids=["en", "nb"],
)
def test_an_impossible_table_is_explained_in_the_teachers_language(teacher, told):
    draft = teacher.put(teacher.new("speed"), hand_1="2S 3S 4S 5S 6S 7S")
    laid = teacher.lay(draft)
    assert (laid["fault"], laid["asks"]) == ({"text": told, "place": "hand-1"}, [])
    assert teacher.prove(draft, ask="fits") == {"fault": told}


@pytest.mark.parametrize("language", ["en", "nb"])
def test_every_impossible_table_of_our_games_has_words(language):
    errors, texts = OURS.texts.errors, OURS.texts.catalogue(language)
    codes = {key.split(".")[1] for key in errors if key.split(".")[0] in SHIPPED}
    of_notation = {"not_a_move", "not_a_turn", "no_such_pile"}
    worded = {key.split(".")[2] for key in texts if key.startswith("task-making.faults.")}
    assert codes - of_notation - worded == set()


@pytest.mark.parametrize("game", SHIPPED)
def test_any_run_of_taps_gives_a_table_or_its_own_reason(game):
    dice, laid = Random(game), NORWEGIAN.lay(NORWEGIAN.new(game))
    for _ in range(20):
        place, option = dice.choice(laid["places"][:9])["id"], dice.choice(laid["options"])
        change = dice.choice(
            [
                {"place": place, "card": dice.choice(laid["deck"])["code"]},
                {"place": place, "more": dice.choice([-1, -1, 1])},
                {"place": place, "out": 0},
                {"option": option["name"], "way": dice.choice(option["ways"])["word"]},
            ]
        )
        laid = NORWEGIAN.lay(laid["draft"], **change)
        assert bool(laid["fault"]) != bool(laid["asks"])
        assert "Slik kan ikke" not in (laid["fault"] or {}).get("text", "")


def test_a_solution_offers_the_goals_that_it_met_and_every_right_way_passes():
    draft = TEACHER.put(TEACHER.new("vandtia"), hand_1="10H 10C 4C", pile="5S KH")
    draft, reply = TEACHER.play(draft, "goal", "play 4C", "play 10H")
    aims = {aim["text"]: aim["word"] for aim in reply["aims"]}
    assert draft["moves"] == ["play 10H"]
    assert {"Burn the pile with one move.", "Play 10♥.", "Play a card that fits."} < {*aims}
    task = TEACHER.prove(draft, goal=aims["Burn the pile with one move."])
    assert task["rule"] == "vandtia.ten"
    state = task["scene"]["state"]
    assert TEACHER.send("act", lesson=task["lesson"], state=state, action="play 10C")["solved"]


@pytest.mark.parametrize(
    ("rules", "pile", "rule"),
    [({}, "8S", "equal-or-higher"), ({"lower": 7}, "7S", "lower"), ({}, "3S", "open-cards")],
)
def test_which_cards_fit_is_about_the_rule_that_turns_down_a_hand_card(rules, pile, rule):
    draft = TEACHER.put(TEACHER.new("vandtia", **rules), hand_1="4H 9H KH", pile=pile)
    assert TEACHER.prove(draft, ask="fits")["rule"] == f"vandtia.{rule}"


def test_a_question_about_cards_whose_order_matters_says_which_goes_first():
    draft = TEACHER.put(TEACHER.new("eights", several=True), hand_1="5H 5S 8C", pile="9H")
    draft, _ = TEACHER.play(draft, "allowed", "play 5S 5H")
    assert TEACHER.prove(draft)["scene"]["task"] == "Can you play 5♠ and 5♥ on 9♥ (5♠ first) now?"


def test_the_others_play_between_the_moves_of_a_solution():
    draft = TEACHER.put(
        TEACHER.new("eights"), hand_1="3H 8S 9D 9C 2D", hand_2="4H JS QS KS AS", pile="KH"
    )
    draft, reply = TEACHER.play(draft, "goal", "play 3H", "wait", "play 8S D")
    named = reply["aims"][0]
    assert named["text"] == "Make this happen: “You name diamonds.” You have 2 moves."
    task = TEACHER.read(TEACHER.prove(draft, goal=named["word"])["written"])
    assert (task["lesson"]["opponent"], task["scene"]["task"]) == ("computer", named["text"])
    assert TEACHER.solve(task)["solved"]


def blind_table():
    players = [{"hidden": "3C KD"}, {"hand": "4D 5D"}]
    return NORWEGIAN.new("vandtia") | {"position": {"players": players, "pile": "9S"}}


def test_a_task_that_takes_a_guess_is_refused_and_told_why():
    draft, reply = NORWEGIAN.play(blind_table(), "goal", "blind 2")
    assert "K♦" not in str(reply["aims"])
    assert "gjetter på et skjult kort" in NORWEGIAN.prove(draft, goal="0 plays 1")["fault"]


def test_the_search_has_a_budget(monkeypatch):
    draft = TEACHER.put(TEACHER.new("speed"), hand_1="6C 5D 4H", centre_1="7S")
    draft, _ = TEACHER.play(draft, "goal", "play 6C 1", "play 5D 1", "play 4H 1")
    assert "fault" not in TEACHER.prove(draft, goal="0 cards 6C 5D 4H")
    monkeypatch.setattr(proving, "_SEARCH", 2)
    assert "took too long" in TEACHER.prove(draft, goal="0 cards 6C 5D 4H")["fault"]


def test_where_the_answer_is_in_the_other_hands_they_are_turned_up():
    draft = TEACHER.new("vandtia")
    draft["position"] |= {"turn": "swap", "ready": [2]}
    task = TEACHER.prove(TEACHER.play(draft, "turn", "ready")[0])
    assert task["lesson"]["reveal"] == ["hand-2"]
    assert TEACHER.read(task["written"])["lesson"] == task["lesson"]


def test_words_that_are_left_as_suggested_come_in_the_readers_language():
    draft = TEACHER.put(TEACHER.new("speed"), hand_1="9H", centre_1="7S")
    proved = TEACHER.prove(TEACHER.play(draft, "allowed", "play 9H 1")[0])
    assert proved["answer"] == "The task holds. The answer: No. 9♥ can't go on 7♠."
    assert NORWEGIAN.read(proved["written"])["scene"]["task"] == "Kan du legge 9♥ på 7♠ nå?"


def test_a_task_plays_by_the_rules_that_it_was_made_under():
    draft = TEACHER.put(TEACHER.new("speed", same_rank=True), hand_1="7H", centre_1="7S")
    task = TEACHER.read(TEACHER.prove(TEACHER.play(draft, "allowed", "play 7H 1")[0])["written"])
    assert task["rules"] == {"same_rank": True}
    scene = TEACHER.send("open", lesson=task["lesson"], rules={})
    reply = TEACHER.send("act", lesson=task["lesson"], state=scene["state"], action="choose 1")
    assert reply["solved"]


def test_no_part_of_it_names_a_game():
    files = (Path(cardrules.__file__).parent / "making").glob("*.py")
    assert [f.name for f in files if re.search(rf"\b({'|'.join(SHIPPED)})\b", f.read_text())] == []
