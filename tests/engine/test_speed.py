"""Stress, rule by rule. A test's name begins with its rule's."""

import pytest

from tests.engine.support import (
    DECK,
    RANKS,
    Table,
    cards,
    dealt,
    fresh_deal,
    impossible,
    reference_shuffle,
)

CALL = {"victory_call": True}


def speed(first, second="3C", centre=("7S", "QH"), **rest):
    players = [{"hand": seat} if isinstance(seat, str) else seat for seat in (first, second)]
    return Table("speed", players=players, centre=centre, **rest)


@pytest.mark.parametrize("seed", [0, 1, 2024])
def test_setup_deals_from_the_end_of_the_shuffled_deck(seed):
    pack = reference_shuffle(DECK, seed)
    assert fresh_deal("speed", 2, seed) == {
        "players": [{"hand": dealt(pack, 5), "draw": dealt(pack, 15)} for _ in range(2)],
        "centre": [dealt(pack, 1), dealt(pack, 1)],
        "reserves": [dealt(pack, 5), dealt(pack, 5)],
        "started": False,
        "called": None,
        "seed": seed + 1,
    }
    assert pack == []


def test_setup_shows_you_only_your_hand():
    table = speed({"hand": "6C", "draw": "2D"}, reserves=["4S", "5S"], started=False)
    assert table.seen_by(1) == {"hand-1": "6C"}


@pytest.mark.parametrize("seat", [1, 2])
def test_start_turns_up_the_single_cards_even_if_someone_could_play_or_draw(seat):
    table = speed({"hand": "6C", "draw": "2D"}, reserves=["4S", "5S"], started=False)
    assert table.verdicts("1 play 6C 1", "1 draw") == ["speed.start"] * 2
    table.play(f"{seat} flip")
    assert table.seen_by(2) == {"hand-2": "3C", "centre-1": "7S", "centre-2": "QH"}
    assert table.written["reserves"] == ["4S", "5S"]


def test_no_turns_lets_either_play_several_on_either_pile():
    table = speed("6C 5D KS 9H", "JD 2C")
    table.play("2 play JD 2", "1 play 6C 1", "1 play 5D 1")
    assert table.written["centre"] == ["7S 6C 5D", "QH JD"]


def test_no_turns_judges_the_slower_card_against_the_new_top():
    table = speed("6C 2H", "8D 2C")
    assert table.verdicts("2 play 8D 1", "1 play 6C 1") == ["ok", "speed.one-rank"]


@pytest.mark.parametrize("card", ["8D", "6D", "6H", "6S"])
def test_own_cards_are_those_in_your_hand(card):
    table = speed({"hand": "2H", "draw": "8D"}, "6D", reserves=["6H", ""])
    assert table.verdict(f"1 play {card} 1") == "speed.own-cards"


@pytest.mark.parametrize("top", RANKS)
def test_one_rank_up_or_down_fits_and_nothing_else(top):
    at = RANKS.index(top)
    fitting = {
        rank
        for rank in RANKS
        if speed(f"{rank}H", centre=[f"{top}S", "5D"]).verdict(f"1 play {rank}H 1") == "ok"
    }
    assert fitting == {RANKS[at - 1], RANKS[(at + 1) % 13]}


def test_one_rank_refusal_says_what_would_have_fitted():
    table = speed("9H 8H")
    assert table.verdict("1 play 9H 1") == "speed.one-rank"
    assert [rank.label for rank in table.refusal.fits] == ["6", "8"]
    assert table.refusal.allowed_by == ()


def test_ace_joins_king_and_two_in_both_directions():
    table = speed("AH 2H AD KD 2D", centre=["KS", "8C"])
    table.play("1 play AH 1", "1 play 2H 1", "1 play AD 1", "1 play KD 1")
    assert table.verdict("1 play 2D 1") == "speed.one-rank"


def test_same_rank_does_not_fit_and_the_refusal_names_the_house_rule():
    table = speed("7H 8H")
    assert table.verdict("1 play 7H 1") == "speed.same-rank"
    assert table.refusal.allowed_by == ("same_rank",)


def test_refill_takes_one_top_card_at_a_time_up_to_five():
    table = speed({"hand": "2H 3H 4H", "draw": "9D 10D JD"})
    assert table.verdicts("1 draw", "1 draw", "1 draw") == ["ok", "ok", "speed.refill"]
    assert (table.cards("hand-1"), table["draw-1"]) == (cards("2H 3H 4H JD 10D"), "9D")


def test_refill_may_wait_and_lasts_as_long_as_the_draw_pile():
    table = speed({"hand": "6C 5D", "draw": "4D"}).play("1 play 6C 1", "1 play 5D 1", "1 draw")
    assert table.verdict("1 draw") == "speed.refill"


@pytest.mark.parametrize("seat", [1, 2])
def test_stall_needs_both_to_be_stuck(seat):
    assert speed("2H", "8D").verdict(f"{seat} flip") == "speed.stall"


@pytest.mark.parametrize("seat", [1, 2])
def test_stall_puts_each_reserve_card_on_its_own_pile(seat):
    table = speed("2H", reserves=["4S 5S", "9D 10D"]).play(f"{seat} flip")
    assert table.written["centre"] == ["7S 5S", "QH 10D"]
    assert (table.written["reserves"], table.written["seed"]) == (["4S", "9D"], 0)


@pytest.mark.parametrize("seed", [0, 7])
def test_reshuffle_keeps_the_tops_and_deals_alternately(seed):
    table = speed("2H", centre=["4D 5D 6D 7S", "9C 10C QH"], seed=seed).play("1 flip")
    e, d, c, b, a = reference_shuffle(["4D", "5D", "6D", "9C", "10C"], seed)
    assert table.written["centre"] == [f"7S {e}", f"QH {d}"]
    assert table.written["reserves"] == [f"{a} {c}", b]
    assert table.written["seed"] == seed + 1


def test_reshuffle_waits_until_both_reserves_are_empty():
    table = speed("2H", centre=["4D 7S", "9C QH"], reserves=["5S", ""]).play("1 flip")
    assert (table.written["centre"], table.written["seed"]) == (["4D 7S 5S", "9C QH"], 0)


def test_blocked_is_a_draw_whatever_the_draw_piles_hold():
    table = speed({"hand": "3S 3H 3D 9S 9H", "draw": "8D"}, reserves=["KD", "6D"])
    assert (table.outcome, table.legal) == ({"winner": None, "points": 0}, [])


@pytest.mark.parametrize(
    "change",
    [
        {"centre": ["4D 7S", "QH"]},
        {"reserves": ["", "4D KD"]},
        {"started": False},
        {"reserves": ["3D", ""], "rules": {"same_rank": True}},
    ],
)
def test_blocked_needs_a_stall_that_no_card_in_the_middle_could_end(change):
    assert speed("3S").outcome == {"winner": None, "points": 0}
    assert speed("3S", **change).outcome is None


def test_win_needs_an_empty_hand_and_draw_pile_and_no_shout():
    table = speed({"hand": "8D", "draw": "9D"}, reserves=["4S", "5S"]).play("1 play 8D 1")
    assert table.outcome is None
    assert table.play("1 draw", "1 play 9D 1").outcome["winner"] == 1
    assert table.verdicts("2 play 3C 1", "2 draw", "2 flip", "1 call") == ["speed.win"] * 4


def test_points_count_the_other_hand_and_draw_pile_but_no_reserve():
    table = speed({"hand": "2C 3C", "draw": "4C 5C 6C"}, "8D", reserves=["4S", "5S"])
    assert table.play("2 play 8D 1").outcome == {"winner": 2, "points": 5}


def test_call_is_refused_without_the_house_rule_or_with_cards_left():
    assert speed("8D").verdict("1 call") == "speed.call"
    assert speed({"draw": "8D"}, rules=CALL).verdict("1 call") == "speed.call"


def test_call_keeps_the_game_from_being_blocked():
    table = speed("8D", rules=CALL).play("1 play 8D 1")
    assert (table.outcome, table.legal) == (None, ["1 call", "1 flip", "2 flip"])


def test_house_rule_victory_call_gives_the_win_to_the_first_to_shout():
    table = speed("8D", "KC", rules=CALL).play("1 play 8D 1", "2 play KC 2", "2 call")
    assert (table.outcome, table.written["called"]) == ({"winner": 2, "points": 0}, 2)


def test_house_rule_same_rank_is_a_play_that_prevents_a_stall():
    table = speed("7H 2H", rules={"same_rank": True})
    assert table.verdicts("2 flip", "1 play 7H 1") == ["speed.stall", "ok"]


@pytest.mark.parametrize(
    ("table", "move", "rule"),
    [
        (speed("", started=False), "2 play 9D 1", "speed.win"),
        (speed("8D", started=False), "1 play 7D 1", "speed.start"),
        (speed("8D", started=False), "1 draw", "speed.start"),
        (speed("8D", started=False), "1 call", "speed.call"),
        (speed("8D"), "1 play 7D 1", "speed.own-cards"),
        (speed("8D", {"draw": "2C"}), "1 flip", "speed.refill"),
    ],
)
def test_the_first_check_to_fail_is_named(table, move, rule):
    assert table.verdict(move) == rule


@pytest.mark.parametrize(
    ("change", "code", "path"),
    [
        ({"players": [{"hand": "?"}, {"hand": "?x6"}]}, "hand_too_big", ("players", 1, "hand")),
        ({"centre": ["7S", ""]}, "empty_centre", ("centre",)),
        ({"centre": None, "started": False}, "empty_centre", ("centre",)),
        ({"players": [{}, {}]}, "nobody_has_cards", ("players",)),
        ({"players": [{}, {"hand": "?"}], "called": 1}, "called_without_rule", ("called",)),
        ({"called": 1, "rules": CALL}, "called_with_cards", ("called",)),
        ({"called": 3, "rules": CALL}, "no_such_seat", ("called",)),
        ({"players": [{"hand": "?"}] * 3}, "seat_count", ("players",)),
        ({"centre": ["7S"]}, "wrong_row", ("centre",)),
        ({"reserves": ["", "", ""]}, "wrong_row", ("reserves",)),
        ({"reserves": ["7S", ""]}, "card_too_often", ("reserves", 0)),
    ],
)
def test_an_impossible_position_is_an_error(change, code, path):
    position = {"players": [{"hand": "8D"}, {"hand": "3C"}], "centre": ["7S", "QH"]}
    assert impossible("speed", position | change) == (code, path)
