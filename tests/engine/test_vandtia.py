"""Vändtia, rule by rule. A test's name begins with its rule's."""

import pytest

from cardrules.core.registry import SHIPPED
from tests.engine.support import (
    DECK,
    RANKS,
    Table,
    cards,
    dealt,
    error_from,
    fresh_deal,
    impossible,
    reference_shuffle,
)


def vandtia(*players, on=(), off=(), powers=None, **rest):
    """A string is a hand. A lone player gets an opponent with low, ordinary cards."""
    seats = [{"hand": seat} if isinstance(seat, str) else seat for seat in players]
    rules = dict.fromkeys(on, True) | dict.fromkeys(off, False) | (powers or {})
    if len(seats) == 1:
        seats.append({"hand": "3C 4C 5C"})
    return Table("vandtia", rules, players=seats, **rest)


def ranks_that_go_on(pile, **rules):
    return [
        rank
        for rank in RANKS
        if vandtia(f"{rank}H 3D", pile=pile, **rules).verdict(f"1 play {rank}H") == "ok"
    ]


def who_begins(*hands, **rules):
    table = vandtia(*hands, turn="swap", **rules)
    return table.play(*(f"{seat} ready" for seat in range(len(hands), 0, -1))).turn


@pytest.mark.parametrize(
    ("seats", "decks", "stock"), [(2, 1, 34), (5, 1, 7), (6, 2, 50), (10, 2, 14)]
)
def test_setup_deals_nine_each_from_one_deck_or_two(seats, decks, stock):
    pack = reference_shuffle(DECK * decks, 42)
    assert fresh_deal("vandtia", seats, 42) == {
        "players": [
            {key: dealt(pack, 3) for key in ("hand", "open", "hidden")} for _ in range(seats)
        ],
        "stock": dealt(pack, stock),
        "pile": "",
        "burned": "",
        "turn": "swap",
        "ready": [],
        "out": [],
        "clockwise": True,
        "seed": 43,
    }
    assert pack == []


def test_setup_hides_the_hidden_cards_even_from_their_owner():
    table = vandtia(
        {"hand": "3S", "open": "4S", "hidden": "5S"}, {"hand": "6S", "open": "7S"}, stock="8S"
    )
    assert table.seen_by(1) == {"hand-1": "3S", "open-1": "4S", "open-2": "7S"}


def test_swap_is_between_your_own_hand_and_open_cards():
    table = vandtia(
        {"hand": "KS 9D", "open": "3S", "hidden": "4S"}, {"hand": "5S", "open": "6S"}, turn="swap"
    )
    wrong = ["1 swap KS 4S", "1 swap KS 6S", "1 swap 5S 3S", "1 swap 3S KS", "1 swap KS 9D"]
    assert table.verdicts(*wrong) == ["vandtia.swap"] * 5
    table.play("1 swap KS 3S")
    assert (table.cards("hand-1"), table["open-1"]) == (cards("3S 9D"), "KS")


def test_swap_lasts_until_all_are_ready():
    table = vandtia({"hand": "KS", "open": "9S"}, turn="swap").play("1 ready", "1 swap KS 9S")
    assert (table.verdict("1 ready"), table.written["ready"]) == ("vandtia.swap", [1])
    assert table.play("2 ready").written["ready"] == []
    assert table.verdicts("1 swap 9S KS", "1 ready") == ["vandtia.swap"] * 2


@pytest.mark.parametrize(
    ("hands", "seat"),
    [
        (["4H KS", "3S AS"], 2),
        (["3H", "2S"], 2),
        (["3S", "3H", "3D"], 2),
        (["4H", "3C", "3S"], 2),
        (["5H", "3S", "3H", "3H", "6S", "7S"], 3),
        ([{"hand": "9S", "open": "2H", "hidden": "2S"}, "8S"], 2),
    ],
)
def test_start_goes_to_the_lowest_hand_card_then_hearts_then_the_lowest_seat(hands, seat):
    assert who_begins(*hands) == seat


def test_start_comes_before_any_play_and_any_card_may_lead():
    table = vandtia("2S KS", turn="swap")
    early = ["1 play KS", "1 chance", "1 blind 1", "1 pickup"]
    assert table.verdicts(*early) == ["vandtia.start"] * 4
    assert table.play("1 ready", "2 ready", "1 play KS")["pile"] == "KS"


def test_turns_go_clockwise():
    table = vandtia("5S KS", "3S KH", "4S KD", turn=2)
    wrong = ["1 play 5S", "3 chance", "1 blind 1", "3 pickup"]
    assert table.verdicts(*wrong) == ["vandtia.turns"] * 4
    assert [table.play(move).turn for move in ("2 play 3S", "3 play 4S", "1 play 5S")] == [3, 1, 2]


@pytest.mark.parametrize("named", ["3C", "9S", "KD", "8S 8S", "8S 8H"])
def test_own_cards_are_your_hand_and_open_cards_as_often_as_named(named):
    table = vandtia({"hand": "8S 4D", "hidden": "9S"})
    assert table.verdict(f"1 play {named}") == "vandtia.own-cards"


def test_equal_or_higher_fits_and_anything_fits_an_empty_pile():
    assert ranks_that_go_on("AS JS") == ["2", "10", "J", "Q", "K", "A"]
    assert ranks_that_go_on("") == RANKS


def test_equal_or_higher_refusal_says_what_would_have_fitted():
    table = vandtia("7S 4D", pile="KH")
    assert table.verdict("1 play 7S") == "vandtia.equal-or-higher"
    assert [rank.label for rank in table.refusal.fits] == ["2", "10", "K", "A"]
    assert table.refusal.allowed_by == ("sevens_reset",)


def test_ace_takes_only_an_ace_a_two_or_a_ten():
    assert ranks_that_go_on("AS") == ["2", "10", "A"]


def test_several_of_one_rank_land_in_the_order_given():
    table = vandtia("8S 8H 8D 9S")
    assert table.verdicts("1 play 8S 9S", "1 play 8D 8S") == ["vandtia.several", "ok"]
    assert table["pile"] == "8D 8S"


def test_several_lists_each_set_once_in_suit_order():
    table = vandtia("8D 8S 8S 3D", "4C", "4C", "5C", "5C", "6C", pile="7S")
    sets = ["8S", "8D", "8S 8S", "8S 8D", "8S 8S 8D"]
    assert table.legal == sorted(f"1 play {named}" for named in sets)


@pytest.mark.parametrize(
    ("hand", "stock", "after", "left"),
    [
        ("8S 8H 4D", "JS QS KS", "4D KS QS", "JS"),
        ("8S 8H 4D", "KS", "4D KS", ""),
        ("8S 8H 4D 5D 6D", "KS", "4D 5D 6D", "KS"),
    ],
)
def test_refill_draws_up_to_three_while_the_stock_lasts(hand, stock, after, left):
    table = vandtia(hand, stock=stock).play("1 play 8S 8H")
    assert (table.cards("hand-1"), table["stock"]) == (cards(after), left)


def test_refill_follows_a_chance_that_fits():
    table = vandtia("3D", pile="8H", stock="JS QS KS 9S").play("1 chance")
    assert (table.cards("hand-1"), table["stock"]) == (cards("3D KS QS"), "JS")


def test_chance_is_for_a_player_with_no_play_and_needs_a_stock():
    assert vandtia("9D", pile="8H", stock="KS").verdict("1 chance") == "vandtia.chance"
    assert vandtia("3D", pile="8H").verdict("1 chance") == "vandtia.chance"
    assert vandtia("3D", pile="8H", stock="KS").legal == ["1 chance"]


@pytest.mark.parametrize(
    ("card", "pile", "taken", "turn"),
    [("7S", "", "8H 7S", 2), ("8S", "8H 8S", "", 2), ("2S", "8H 2S", "", 1), ("10S", "", "", 1)],
)
def test_chance_card_is_played_with_its_effect_or_taken_with_the_pile(card, pile, taken, turn):
    table = vandtia("3D 4D 5D", pile="8H", stock=f"KS {card}").play("1 chance")
    assert (table["pile"], table["stock"], table.turn) == (pile, "KS", turn)
    assert table.cards("hand-1") == cards(f"3D 4D 5D {taken}")


def test_pick_up_is_for_a_player_with_no_play_and_no_stock():
    assert vandtia("9D", pile="8H").verdict("1 pickup") == "vandtia.pick-up"
    assert vandtia("3D", pile="8H", stock="KS").verdict("1 pickup") == "vandtia.chance"


def test_pick_up_ends_the_turn_and_leaves_the_open_cards():
    table = vandtia({"open": "3D"}, pile="6H 8H").play("1 pickup")
    assert (table.cards("hand-1"), table["open-1"], table.turn) == (cards("6H 8H"), "3D", 2)


def test_two_goes_on_anything_takes_anything_and_plays_again():
    table = vandtia("2S 3D", pile="AH").play("1 play 2S")
    assert (table["pile"], table.turn) == ("AH 2S", 1)
    assert ranks_that_go_on("AS 2S") == RANKS


def test_ten_burns_the_pile_and_itself_and_plays_again():
    table = vandtia("10S 3D", pile="4H AH", burned="9S").play("1 play 10S")
    assert (table["pile"], table.cards("burned"), table.turn) == ("", cards("9S 4H AH 10S"), 1)


@pytest.mark.parametrize(
    ("pile", "named", "left", "turn"),
    [
        ("5H", "6S 6H 6D 6C", "", 1),
        ("5H 6S 6H", "6D 6C", "", 1),
        ("6S 2H 6H", "6D 6C", "6S 2H 6H 6D 6C", 2),
    ],
)
def test_four_of_a_kind_on_top_burn_the_pile(pile, named, left, turn):
    table = vandtia(f"{named} KD", pile=pile).play(f"1 play {named}")
    assert (table["pile"], table.turn) == (left, turn)


def test_four_of_a_kind_must_fit():
    table = vandtia("6S 6H 6D 6C KD", pile="9H")
    assert table.verdict("1 play 6S 6H 6D 6C") == "vandtia.equal-or-higher"


@pytest.mark.parametrize("rank", ["2", "7"])
def test_four_of_a_kind_play_again_whatever_the_rank(rank):
    pile = f"{rank}S {rank}H {rank}D"
    table = vandtia(f"{rank}C KD", pile=pile, on=["sevens_reset"], off=["two_plays_again"])
    assert table.play(f"1 play {rank}C").turn == 1


def test_seven_is_ordinary_without_the_house_rule():
    assert ranks_that_go_on("7S") == ["2", "7", "8", "9", "10", "J", "Q", "K", "A"]
    assert vandtia("7S").play("1 play 7S").outcome["winner"] == 1


def test_house_rule_sevens_reset_passes_the_turn_and_bars_the_seven():
    on = ["sevens_reset"]
    assert ranks_that_go_on("AS", on=on) == ["2", "7", "10", "A"]
    assert ranks_that_go_on("7S", on=on) == RANKS
    assert vandtia("7S 3D", on=on).play("1 play 7S").turn == 2
    assert vandtia("7S", on=on).verdict("1 play 7S") == "vandtia.last-card"


def test_open_cards_wait_for_the_hand_and_never_join_it():
    table = vandtia({"hand": "2D", "open": "2S 9S 9H", "hidden": "4S"})
    assert table.verdicts("1 play 9S", "1 play 2D 2S") == ["vandtia.open-cards"] * 2
    assert table.play("1 play 2D", "1 play 9H 9S")["open-1"] == "2S"


@pytest.mark.parametrize(
    ("player", "move"),
    [
        ({"hand": "3D", "hidden": "9S"}, "1 blind 1"),
        ({"open": "3D", "hidden": "9S"}, "1 blind 1"),
        ({"hidden": "9S"}, "1 blind 0"),
        ({"hidden": "9S"}, "1 blind 2"),
        ({"hidden": "9S"}, "1 pickup"),
    ],
)
def test_hidden_cards_come_last_and_must_be_turned(player, move):
    assert vandtia(player, pile="8H").verdict(move) == "vandtia.hidden-cards"


@pytest.mark.parametrize(
    ("number", "hand", "hidden", "pile", "turn"),
    [(1, "8H 7S", "8S 10S", "", 2), (2, "", "7S 10S", "8H 8S", 2), (3, "", "7S 8S", "", 1)],
)
def test_hidden_cards_are_played_with_their_effect_or_taken(number, hand, hidden, pile, turn):
    table = vandtia({"hidden": "7S 8S 10S"}, pile="8H").play(f"1 blind {number}")
    assert (table.cards("hand-1"), table["hidden-1"]) == (cards(hand), hidden)
    assert (table["pile"], table.turn) == (pile, turn)


@pytest.mark.parametrize("place", ["hand", "open"])
@pytest.mark.parametrize("card", ["2S", "10S", "AS"])
def test_last_card_may_not_be_a_two_ten_or_ace(place, card):
    table = vandtia({place: card}, pile="8H")
    assert (table.verdict(f"1 play {card}"), table.legal) == ("vandtia.last-card", ["1 pickup"])


def test_last_card_rule_makes_you_split_a_last_pair():
    assert vandtia("AS AH", pile="8H").legal == ["1 play AH", "1 play AS"]


@pytest.mark.parametrize("card", ["2S", "10S", "AS"])
def test_last_card_that_is_hidden_and_barred_is_taken_with_the_pile(card):
    table = vandtia({"hidden": card}, pile="8H").play("1 blind 1")
    assert (table.cards("hand-1"), table["burned"], table.turn) == (cards(f"8H {card}"), "", 2)


def test_last_card_on_an_empty_pile_is_a_pass():
    table = vandtia("AS").play("1 pickup")
    assert (table["hand-1"], table.turn) == ("AS", 2)


def test_last_card_is_not_last_with_a_stock_or_a_hidden_card():
    assert vandtia("AS", stock="KS").legal == ["1 play AS"]
    assert vandtia({"hand": "AS", "hidden": "KS"}).legal == ["1 play AS"]


def test_blocked_when_the_last_ordinary_card_is_burned():
    table = vandtia("10S AS", {"hidden": "2S"}, pile="8H").play("1 play 10S")
    assert (table.outcome, table.turn) == ({"winner": None, "loser": None}, None)


@pytest.mark.parametrize("change", [{"pile": "8H"}, {"stock": "8H"}, {"on": ["finish_on_special"]}])
def test_blocked_needs_every_card_in_play_to_be_barred(change):
    assert vandtia("AS", "2S").outcome
    assert vandtia("AS", "2S", **change).outcome is None


def test_blocked_keeps_the_winner_when_playing_to_the_last():
    table = vandtia("", "AS", "7S", out=[1], turn=2, on=["play_to_last", "sevens_reset"])
    assert table.outcome == {"winner": 1, "loser": None}


def test_win_goes_to_the_first_with_no_cards_and_ends_the_game():
    table = vandtia("9S", "KS", "QS").play("1 play 9S")
    assert (table.outcome, table.turn) == ({"winner": 1, "loser": None}, None)
    assert table.verdicts("2 play KS", "2 ready", "3 pickup") == ["vandtia.win"] * 3


@pytest.mark.parametrize("named", ["6S 6H 6D 6C", "2S", "10S"])
def test_win_ends_the_turn_even_after_a_burn_or_a_two(named):
    table = vandtia(named, "KS", "QS", on=["play_to_last", "finish_on_special"])
    assert table.play(f"1 play {named}").turn == 2


@pytest.mark.parametrize("turn", [1, 2, "swap", None])
def test_win_makes_any_written_turn_null(turn):
    assert vandtia("", "KS", out=[1], turn=turn).turn is None


def test_house_rule_play_to_last_skips_those_who_are_out():
    table = vandtia("4S KS", "5S", "6S QS", on=["play_to_last"])
    table.play("1 play 4S", "2 play 5S", "3 play 6S")
    assert (table.outcome, table.written["out"]) == (None, [2])
    assert table.play("1 play KS").outcome == {"winner": 2, "loser": 3}
    assert vandtia("4S KS", "", "6S", out=[2], on=["play_to_last"]).play("1 play 4S").turn == 3


@pytest.mark.parametrize(
    ("hands", "seat"),
    [(["2H", "AS"], 2), (["10H", "AS"], 2), (["10S", "2S", "2D"], 1), (["2S", "10H"], 2)],
)
def test_house_rule_start_from_three_counts_twos_and_tens_above_aces(hands, seat):
    assert who_begins(*hands, on=["start_from_three"], stock="5S") == seat


def test_house_rule_two_plays_again_off_passes_the_turn():
    assert vandtia("2S 3D", off=["two_plays_again"]).play("1 play 2S").turn == 2


@pytest.mark.parametrize(
    ("pile", "named", "burned"), [("6S", "6H 6D 6C", 0), ("", "6S 6H 6D 6C", 4)]
)
def test_house_rule_four_across_turns_off_burns_only_four_at_once(pile, named, burned):
    table = vandtia(f"{named} KD", pile=pile, off=["four_across_turns"]).play(f"1 play {named}")
    assert len(table.cards("burned")) == burned


@pytest.mark.parametrize(
    ("player", "move"), [("AS", "1 play AS"), ({"hidden": "10S"}, "1 blind 1")]
)
def test_house_rule_finish_on_special_lets_you_go_out_on_any_card(player, move):
    assert vandtia(player, on=["finish_on_special"]).play(move).outcome["winner"] == 1


def test_house_rule_free_chance_allows_it_beside_a_play():
    assert vandtia("9D", pile="8H", stock="KS", on=["free_chance"]).legal == [
        "1 chance",
        "1 play 9D",
    ]


@pytest.mark.parametrize(
    ("player", "table", "verdict"),
    [
        ("9D", {"pile": "8H"}, "ok"),
        ("3D", {"pile": "8H", "stock": "KS"}, "ok"),
        ("9D", {}, "vandtia.pick-up"),
        ({"hidden": "9D"}, {"pile": "8H"}, "vandtia.hidden-cards"),
    ],
)
def test_house_rule_free_pickup_needs_a_pile_and_a_known_card(player, table, verdict):
    assert vandtia(player, on=["free_pickup"], **table).verdict("1 pickup") == verdict


@pytest.mark.parametrize(
    ("card", "top", "taken"),
    [("8S", "8H", "8H 8S"), ("9S", "8H", ""), ("2S", "2H", ""), ("7S", "7H", "")],
)
def test_house_rule_hidden_must_beat_fails_an_equal_ordinary_card(card, top, taken):
    table = vandtia({"hidden": f"{card} KS"}, pile=top, on=["hidden_must_beat", "sevens_reset"])
    assert table.play("1 blind 1").cards("hand-1") == cards(taken)


def test_house_rule_hidden_must_beat_leaves_a_chance_card_alone():
    table = vandtia("3D", pile="8H", stock="8S", on=["hidden_must_beat"]).play("1 chance")
    assert table["pile"] == "8H 8S"


@pytest.mark.parametrize(
    ("table", "move", "rule"),
    [
        (vandtia("9D", turn="swap"), "2 play KS", "vandtia.start"),
        (vandtia("9D"), "2 play KS", "vandtia.turns"),
        (vandtia("9D"), "2 ready", "vandtia.swap"),
        (vandtia({"hand": "9D", "open": "4S"}), "1 play 4S KS", "vandtia.own-cards"),
        (vandtia({"hand": "9D", "open": "4S"}), "1 play 9D 4S", "vandtia.open-cards"),
        (vandtia("9D 4S", pile="KH"), "1 play 9D 4S", "vandtia.several"),
        (vandtia("AS 2S"), "1 play AS 2S", "vandtia.several"),
        (vandtia("9D", stock="KS"), "1 pickup", "vandtia.pick-up"),
    ],
)
def test_the_first_check_to_fail_is_named(table, move, rule):
    assert table.verdict(move) == rule


NINE, KING = {"hand": "9D"}, {"hand": "KD"}
TO_LAST = {"rules": {"play_to_last": True}}


@pytest.mark.parametrize(
    ("change", "code", "path"),
    [
        ({"players": [{"open": "?x4"}, KING]}, "row_too_long", ("players", 0, "open")),
        ({"players": [NINE, {"hidden": "?x4"}]}, "row_too_long", ("players", 1, "hidden")),
        (
            {"players": [NINE, {"open": "?"}], "stock": "?"},
            "empty_hand_with_stock",
            ("players", 1, "hand"),
        ),
        ({"players": [NINE, {}]}, "not_out", ("players", 1)),
        ({"out": [1]}, "out_with_cards", ("players", 0)),
        ({"players": [{}, NINE, KING], "out": [1], **TO_LAST}, "turn_of_player_out", ("turn",)),
        ({"turn": None}, "no_turn", ("turn",)),
        ({"turn": 3}, "no_such_seat", ("turn",)),
        ({"turn": "mine"}, "not_a_turn", ("turn",)),
        (
            {"players": [NINE, {"open": "KD"}], "turn": "swap"},
            "empty_hand_in_swap",
            ("players", 1, "hand"),
        ),
        ({"turn": "swap", "ready": [2, 1]}, "all_ready", ("ready",)),
        ({"ready": [1]}, "ready_after_swap", ("ready",)),
        ({"turn": "swap", "ready": [1, 1]}, "seat_twice", ("ready", 1)),
        ({"players": [{}, KING], "out": [1, 1]}, "seat_twice", ("out", 1)),
        ({"players": [NINE]}, "seat_range", ("players",)),
        ({"players": [{"hand": "?"}] * 11}, "seat_range", ("players",)),
        ({"players": [NINE, NINE]}, "card_too_often", ("players", 1, "hand")),
        ({"players": [NINE] * 6}, "card_too_often", ("players", 2, "hand")),
    ],
)
def test_an_impossible_position_is_an_error(change, code, path):
    assert impossible("vandtia", {"players": [NINE, KING]} | change) == (code, path)


def test_lower_is_followed_by_the_same_or_lower_or_what_goes_on_anything():
    assert ranks_that_go_on("5S", powers={"lower": 5}) == ["2", "3", "4", "5", "10"]


def test_house_rule_lower_does_not_help_the_card_itself():
    assert vandtia("5H 3D", pile="6S", powers={"lower": 5}).verdict("1 play 5H") != "ok"


def test_see_through_cards_leave_the_card_beneath_to_be_beaten():
    assert ranks_that_go_on("KS 5S 5D", powers={"see_through": 5}) == ["2", "5", "10", "K", "A"]
    assert ranks_that_go_on("5S", powers={"see_through": 5}) == RANKS


def test_house_rule_see_through_shows_the_pile_down_to_the_card_that_counts():
    table = vandtia("4H", pile="9S KD KS 5S 5D", powers={"see_through": 5})
    assert table.seen_by(1)["pile"] == "KD KS 5S 5D"


def test_skip_names_each_player_who_misses_a_turn():
    table = vandtia("8H 8D 9S", "3C", "4C", "5C", powers={"skip": 8}).play("1 play 8H 8D")
    assert [event.seat for event in table.events if event.kind == "skipped"] == [2, 3]


def test_house_rule_skip_follows_the_direction_of_play():
    table = vandtia("8H 9S", "3C", "4C", "5C", powers={"skip": 8}, clockwise=False)
    assert table.play("1 play 8H").turn == 3


def test_reverse_twice_is_clockwise_again():
    table = vandtia("9H 4H", "3C", "9D 4D", powers={"reverse": 9}).play("1 play 9H", "3 play 9D")
    assert (table.turn, table.written["clockwise"]) == (1, True)


def test_house_rule_reverse_also_decides_who_follows_a_taken_pile():
    table = vandtia("4H", "3C", "4D", pile="KS", powers={"reverse": 9}, clockwise=False)
    assert table.play("1 pickup").turn == 3


def test_joker_is_highest_in_finding_who_begins():
    assert who_begins("JOKER", "AS", on=["jokers"], stock="4D") == 2
    assert who_begins("JOKER", "10S", on=["jokers", "start_from_three"], stock="4D") == 2
    assert who_begins("JOKER", "JOKER", on=["jokers"], stock="4D") == 1


@pytest.mark.parametrize(("seats", "jokers"), [(5, 2), (6, 4)])
def test_house_rule_jokers_adds_two_to_each_deck(seats, jokers):
    game = SHIPPED["vandtia"]
    piles = game.deal(seats, 1, game.house_rules(jokers=True)).piles
    cards = [str(card) for _, pile in piles.items() for card in pile]
    assert (len(cards), cards.count("JOKER")) == (27 * jokers, jokers)


def test_house_rule_no_chance_overrides_free_chance():
    table = vandtia("4H", pile="KS", stock="AD", on=["no_chance", "free_chance"])
    assert table.legal == ["1 pickup"]


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ({"lower": 7, "sevens_reset": True}, "two_powers"),
        ({"skip": "J", "see_through": "j"}, "two_powers"),
        ({"jokers": True, "skip": "joker", "reverse": "joker"}, "two_powers"),
        ({"skip": "joker"}, "power_needs"),
        ({"jokers": False, "reverse": "joker"}, "power_needs"),
        ({"jokers": True, "lower": "joker"}, "unknown_setting"),
        ({"see_through": 10}, "unknown_setting"),
    ],
)
def test_house_rules_that_cannot_hold_are_an_error(rules, code):
    assert error_from(vandtia, "4H", powers=rules).code == code
