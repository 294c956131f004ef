"""Spit, rule by rule. A test's name begins with its rule's."""

import pytest

from tests.engine.support import DECK, Table, fresh_deal, impossible, reference_shuffle

# For each pile, the turns at which it is dealt a card: piles 1-5, then 2-5, and so on.
ROWS = [[0], [1, 5], [2, 6, 9], [3, 7, 10, 12], [4, 8, 11, 13, 14]]


def player(*piles, reserve=""):
    return {"layout": [*piles, *[""] * (5 - len(piles))], "reserve": reserve}


def spit(first, second, centre=("7S", "QH"), **rest):
    return Table("spit", players=[first, second], centre=centre, **rest)


def laid_out(pack):
    order = pack[::-1]
    piles = [" ".join(order[turn] for turn in turns if turn < len(pack)) for turns in ROWS]
    return player(*piles, reserve=" ".join(pack[:-15]))


@pytest.mark.parametrize("seed", [0, 1, 2024])
def test_setup_lays_out_each_half_in_rows(seed):
    pack = reference_shuffle(DECK, seed)
    assert fresh_deal("spit", 2, seed) == {
        "players": [laid_out(pack[26:]), laid_out(pack[:26])],
        "centre": ["", ""],
        "started": False,
        "lone_pile": None,
        "seed": seed + 1,
    }


def test_setup_shows_everyone_the_top_cards_only():
    table = spit(player("2S 3S", reserve="4S"), player("5S 6S"), centre=None, started=False)
    assert table.seen_by(1) == table.seen_by(2) == {"layout-1-1": "3S", "layout-2-1": "6S"}


@pytest.mark.parametrize("seat", [1, 2])
def test_start_turns_each_reserve_onto_its_own_pile(seat):
    first, second = player("2S 3S", reserve="4D 5D"), player("9S", reserve="JC")
    table = spit(first, second, centre=None, started=False)
    early = ["1 play 3S 1", "1 shift 3S 2", "1 claim 1", "1 flip 1"]
    assert table.verdicts(*early) == ["spit.start"] * 4
    assert table.play(f"{seat} flip").written["centre"] == ["5D", "JC"]


def test_own_cards_are_your_top_cards_and_the_next_turns_up():
    table = spit(player("6D 8D", "2S", reserve="6H"), player("6C"))
    wrong = ["1 play 6D 1", "1 play 6H 1", "1 play 6C 1", "1 shift 6D 3"]
    assert table.verdicts(*wrong) == ["spit.own-cards"] * 4
    assert table.play("1 play 8D 1").seen_by(2)["layout-1-1"] == "6D"


def test_one_rank_fits_on_either_pile_and_round_the_ace():
    table = spit(player("KD", "2D", "AD", "7D", "6D"), player("8C"))
    table.play("1 play KD 2", "1 play AD 2", "1 play 2D 2")
    assert table.verdicts("1 play 7D 1", "1 play 6D 2") == ["spit.one-rank"] * 2


def test_spaces_take_a_card_that_covers_another():
    table = spit(player("2D 3D", "4D"), player("8C"))
    wrong = ["1 shift 3D 2", "1 shift 3D 1", "1 shift 4D 3"]
    assert table.verdicts(*wrong) == ["spit.spaces"] * 3
    assert table.play("1 shift 3D 5").written["players"][0] == player("2D", "4D", "", "", "3D")


@pytest.mark.parametrize("seat", [1, 2])
def test_stall_turns_a_card_onto_each_own_pile(seat):
    table = spit(player("2D", reserve="4H 5H"), player("2C", reserve="9H"))
    assert table.verdicts(f"{seat} flip 1", f"{seat} flip") == ["spit.last-reserve", "ok"]
    assert table.written["centre"] == ["7S 5H", "QH 9H"]


@pytest.mark.parametrize(
    ("layout", "verdict"),
    [(["8C"], "spit.stall"), (["2C 3C"], "spit.stall"), (["8C 2C", "3C", "4C", "5C", "9C"], "ok")],
)
def test_stall_waits_for_a_player_who_can_play_or_uncover(layout, verdict):
    table = spit(player("2D", reserve="5H"), player(*layout, reserve="9H"))
    assert table.verdict("1 flip") == verdict


def test_last_reserve_is_turned_alone_onto_one_chosen_pile():
    table = spit(player("2D", reserve="4H 9H 5H"), player("2C"))
    assert table.verdicts("2 flip 2", "2 flip", "1 flip") == ["spit.last-reserve"] * 3
    assert table.verdicts("1 flip 2", "1 flip 1", "1 flip 2") == ["ok", "spit.last-reserve", "ok"]
    assert (table.written["centre"], table.written["lone_pile"]) == (["7S", "QH 5H 9H"], 2)


def test_last_reserve_choice_is_forgotten_after_the_round():
    table = spit(player(reserve="?x20"), player("2C"), lone_pile=1).play("1 claim 1")
    assert table.written["lone_pile"] is None


@pytest.mark.parametrize("slap", ["1 claim 2", "2 claim 1"])
def test_slap_shares_the_piles_and_seat_one_shuffles_first(slap):
    spades, hearts, diamonds, clubs = (DECK[at : at + 13] for at in range(0, 52, 13))
    first, second = player(reserve=" ".join(diamonds)), player("2C", reserve="3C")
    table = spit(first, second, centre=[" ".join(spades[:4]), " ".join(hearts)], seed=5)
    assert table.play(slap).written == {
        "players": [
            laid_out(reference_shuffle(diamonds + hearts, 5)),
            laid_out(reference_shuffle(clubs[:2] + spades[:4], 6)),
        ],
        "centre": ["", ""],
        "started": False,
        "lone_pile": None,
        "seed": 7,
    }


def test_slap_comes_when_a_layout_is_empty_and_then_nothing_else_does():
    table = spit(player("8D", reserve="2H"), player("2C KC", reserve="3H"))
    assert table.verdicts("1 claim 1", "1 play 8D 1") == ["spit.slap", "ok"]
    assert table.verdicts("2 play KC 2", "2 shift KC 2", "2 flip") == ["spit.slap"] * 3


def test_slap_comes_when_both_are_stuck_with_no_reserves():
    table = spit(player("2D"), player("2C"))
    assert table.legal == ["1 claim 1", "1 claim 2", "2 claim 1", "2 claim 2"]


@pytest.mark.parametrize(("count", "reserve"), [(15, 0), (16, 1)])
def test_few_cards_means_fifteen_or_fewer(count, reserve):
    table = spit(player(), player("2C", reserve="?x20"), centre=[f"?x{count}", "QH"])
    assert len(table.play("1 claim 1").cards("reserve-1")) == reserve


def test_few_cards_leave_one_centre_pile_and_the_other_takes_nothing():
    table = spit(player("2D"), player("2C", reserve="4H 9H"), centre=None, started=False)
    assert table.play("1 flip").written["centre"] == ["", "9H"]
    assert table.verdicts("1 play 2D 1", "2 flip 1") == ["spit.few-cards", "spit.last-reserve"]


@pytest.mark.parametrize(
    ("first", "second", "claim"),
    [
        (player("2D"), player(reserve="4H"), "1 claim 2"),
        (player(), player("2C"), "2 claim 2"),
        (player("2D", "3D"), player("2C"), "1 claim 2"),
        (player("2D"), player("2C"), "2 claim 2"),
    ],
)
def test_few_cards_give_the_pile_to_the_bigger_layout_or_else_its_owner(first, second, claim):
    table = spit(first, second, centre=["", "QH"])
    assert table.legal == [claim]
    others = {"1 claim 1", "1 claim 2", "2 claim 1", "2 claim 2"} - {claim}
    assert table.verdicts(*others) == ["spit.few-cards"] * 3


def test_win_comes_once_the_centre_is_taken_and_nothing_is_shuffled():
    table = spit(player("KD"), player("2C 3C", reserve="4H"), centre=["", "5S QH"])
    assert table.play("1 play KD 2").outcome is None
    assert table.play("2 claim 2").outcome == {"winner": 1}
    assert table.written["players"][1] == player("2C 3C", reserve="4H 5S QH KD")
    assert (table.written["started"], table.written["seed"]) == (False, 0)
    assert table.verdicts("1 flip", "2 play 3C 1", "2 claim 1") == ["spit.win"] * 3


def test_win_does_not_come_with_a_reserve_left():
    table = spit(player("2D"), player(reserve="4H"), centre=["", "?x20"])
    assert table.play("1 claim 2").outcome is None


def test_win_is_nobodys_when_a_round_has_no_reserve_to_start_from():
    assert spit(player("2D"), player("2C")).play("1 claim 1").outcome == {"winner": None}


def test_house_rule_same_rank_is_a_play_that_keeps_the_round_going():
    assert spit(player("7D"), player("2C")).verdict("1 play 7D 1") == "spit.slap"
    assert spit(player("7D"), player("2C"), rules={"same_rank": True}).legal == ["1 play 7D 1"]


@pytest.mark.parametrize(
    ("table", "move", "rule"),
    [
        (spit(player(), player("2C")), "1 play 9D 1", "spit.slap"),
        (spit(player("KD"), player("2C"), centre=["", "QH"]), "1 play 9D 1", "spit.own-cards"),
        (spit(player("KD"), player("2C")), "1 shift 9D 1", "spit.own-cards"),
        (spit(player("KD", reserve="4H"), player("2C")), "2 flip 1", "spit.stall"),
        (spit(player("KD"), player("2C"), centre=["", "QH"]), "1 claim 1", "spit.slap"),
    ],
)
def test_the_first_check_to_fail_is_named(table, move, rule):
    assert table.verdict(move) == rule


@pytest.mark.parametrize(
    ("change", "code", "path"),
    [
        ({"centre": None}, "no_centre", ("centre",)),
        ({"started": False}, "centre_before_start", ("centre",)),
        ({"players": [player(), player()]}, "no_layouts", ("players",)),
        ({"centre": ["7S", ""]}, "reserve_without_centre", ("centre",)),
        (
            {"players": [player("2D"), player(reserve="4H")], "centre": None, "started": False},
            "reserve_without_layout",
            ("players", 1),
        ),
        ({"centre": ["", "QH"], "lone_pile": 1}, "empty_lone_pile", ("lone_pile",)),
        ({"lone_pile": 3}, "no_such_pile", ("lone_pile",)),
        ({"players": [{"layout": ["2D"]}, player("2C")]}, "wrong_row", ("players", 0, "layout")),
        ({"players": [player("2D")]}, "seat_count", ("players",)),
    ],
)
def test_an_impossible_position_is_an_error(change, code, path):
    position = {"players": [player("2D"), player("2C", reserve="4H")], "centre": ["7S", "QH"]}
    assert impossible("spit", position | change) == (code, path)


def stacking():
    mine = player("2D 4S", "9D 4H", "4C", "9C", "10C", reserve="3D")
    return spit(mine, player("2C", reserve="3H"), rules={"stack_ranks": True})


def test_stack_uncovers_a_card_or_makes_a_space_that_counts():
    assert stacking().play("1 shift 4H 1").seen_by(1)["layout-1-2"] == "9D"
    assert stacking().play("1 shift 4C 1").verdict("1 flip") == "spit.stall"


def test_stack_is_made_by_taps_where_the_ranks_are_the_same():
    table = stacking()
    carries = (each for each in table.game.gestures(table.position, 1) if "shift" in each.action)
    tapped = {(each.source.number, each.target.number) for each in carries if not each.drag_only}
    assert tapped == {(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)}


def test_house_rule_stack_ranks_leaves_a_player_stuck():
    table = stacking()
    assert table.game.is_stuck(table.position, 1)
    assert table.verdicts("1 shift 9C 1", "1 shift 4S 1", "2 flip") == [*["spit.spaces"] * 2, "ok"]
