"""Each rule of Vri åtter, by its id."""

import pytest

from cardrules.core.cards import Rank, Suit
from tests.engine.support import DECK, Table, dealt, fresh_deal, impossible, reference_shuffle


def table(mine, pile="7H", theirs="4S 5S", stock="2C 3C 4C 6C", rules=None, **marks):
    players = [{"hand": mine}, {"hand": theirs}]
    return Table("eights", rules, players=players, stock=stock, pile=pile, **marks)


@pytest.mark.parametrize("seats", range(2, 6))
def test_setup_deals_five_each_then_the_stock_and_one_card_up(seats):
    pack = reference_shuffle(DECK, 7)
    assert fresh_deal("eights", seats, 7) == {
        "players": [{"hand": dealt(pack, 5)} for _ in range(seats)],
        "stock": dealt(pack, 51 - 5 * seats),
        "pile": dealt(pack, 1),
        "suit": None,
        "drawn": 0,
        "turn": 1,
        "seed": 8,
    }


def test_setup_makes_an_eight_that_is_turned_up_a_card_of_its_own_suit():
    assert table("3H 4D 8C", pile="8H").verdicts("1 play 4D", "1 play 3H") == ["eights.match", "ok"]


def test_turns_go_clockwise_and_end_with_a_play_or_a_pass_but_not_a_draw():
    hands = [{"hand": "3H 9H"}, {"hand": "4S"}, {"hand": "5H 6H"}]
    game = Table("eights", {"draw_limit": 1}, players=hands, stock="2C", pile="7H")
    assert game.verdict("2 draw") == "eights.turns"
    turns = [game.play(move).turn for move in ("1 play 3H", "2 draw", "2 pass", "3 play 5H")]
    assert turns == [2, 2, 3, 1]


def test_own_cards_are_in_your_hand_as_often_as_they_are_named():
    game = table("7D 3H", rules={"several": True})
    assert game.verdicts("1 play 4S", "1 play 7D 7D", "1 play JOKER") == ["eights.own-cards"] * 3


def test_match_takes_the_suit_or_the_rank_and_a_refusal_tells_which():
    game = table("7D 3H KC")
    assert game.legal == ["1 play 3H", "1 play 7D"]
    assert game.verdict("1 play KC") == "eights.match"
    assert (game.refusal.suits, game.refusal.fits) == ((Suit.HEARTS,), (Rank.SEVEN, Rank.EIGHT))


@pytest.mark.parametrize("typed", ["S", "s", "♠", "♠\ufe0f", "spades", "Spade"])
def test_eight_names_a_suit_by_its_letter_symbol_or_name(typed):
    game = table("8D KC").play(f"1 play 8D {typed}")
    assert game.written["suit"] == "S"
    assert [(e.kind, e.facts) for e in game.events] == [
        ("played", {}),
        ("named", {"suit": Suit.SPADES}),
    ]
    assert game.legal == ["2 play 4S", "2 play 5S"]


def test_eight_is_followed_by_the_named_suit_or_another_eight_also_after_a_pass():
    game = table("4H 8C", pile="8H", suit="S", theirs="4D", stock="2C", turn=2, drawn=3)
    game.play("2 pass")
    assert game.verdicts("1 play 4H", "1 play 8C", "1 play 4H S") == ["eights.eight"] * 3
    assert game.play("1 play 8C D").written["suit"] == "D"


def test_draw_stops_at_a_card_that_fits_and_at_three():
    assert table("3C", stock="2C 9H").verdicts("1 draw", "1 draw") == ["ok", "eights.draw"]
    assert table("KC").verdicts(*["1 draw"] * 4) == ["ok", "ok", "ok", "eights.draw"]


def test_pass_comes_when_nothing_more_may_be_drawn():
    game = table("KC", stock="2C", theirs="4H")
    verdicts = game.verdicts("1 pass", "1 draw", "1 draw", "1 pass")
    assert verdicts == ["eights.pass", "ok", "eights.draw", "ok"]
    assert game.written["drawn"] == 0


def test_reshuffle_keeps_the_top_card_and_the_named_suit():
    game = table("KC", pile="2D 5S 9C 8H", theirs="4S", stock="", suit="D", seed=4).play("1 draw")
    *stock, drawn = reference_shuffle(["2D", "5S", "9C"], 4)
    assert (game["stock"], game["pile"], game["hand-1"]) == (" ".join(stock), "8H", f"KC {drawn}")
    assert (game.written["suit"], game.written["seed"]) == ("D", 5)


def test_several_cards_need_the_house_rule():
    game = table("7D 7C 3S")
    assert game.verdict("1 play 7D 7C") == "eights.several"
    assert game.refusal.allowed_by == ("several",)


def test_house_rule_several_lists_every_order_whose_first_card_fits():
    game = table("5H 5C 5D 8S 8D", rules={"several": True})
    plays = [move.removeprefix("1 play ") for move in game.legal if "5" in move]
    assert plays == ["5H", "5H 5C", "5H 5C 5D", "5H 5D", "5H 5D 5C"]
    assert game.verdicts("1 play 5H 8S", "1 play 8S 8D C") == ["eights.several"] * 2
    assert game.play("1 play 5H 5D").seen_by(2)["pile"] == "5H 5D"


def test_last_card_may_be_an_eight_as_a_rule():
    assert table("8C").play("1 play 8C H").outcome["winner"] == 1


def test_house_rule_finish_on_eight_turned_off_makes_a_lone_eight_no_play():
    game = table("8C", rules={"finish_on_eight": False})
    assert game.verdict("1 play 8C H") == "eights.last-card"
    assert game.legal == ["1 draw"]


@pytest.mark.parametrize(("limit", "draws"), [(1, 1), (3, 3), (False, 4), ("off", 4), ("1", 1)])
def test_house_rule_draw_limit_is_one_three_or_none(limit, draws):
    game = table("KC", theirs="4H", rules={"draw_limit": limit})
    assert game.verdicts(*["1 draw"] * 5).count("ok") == draws


def test_house_rule_free_draw_lets_you_draw_with_a_play_and_then_pass():
    game = table("3H", rules={"free_draw": True})
    assert game.verdicts("1 pass", "1 draw", "1 draw", "1 pass") == ["eights.pass", *["ok"] * 3]


def test_win_ends_the_game_and_a_table_where_nothing_can_happen_is_a_draw():
    game = table("3H").play("1 play 3H")
    assert (game.turn, game.verdict("2 draw")) == (None, "eights.win")
    game = table("KC", stock="2C").play("1 draw")
    assert (game.outcome, game.events[-1].kind) == ({"winner": None, "scores": (12, 9)}, "blocked")


def test_points_are_fifty_for_an_eight_ten_for_a_court_card_and_one_for_an_ace():
    game = table("3H", theirs="8S KD QD JD 10D 9D 2D AD").play("1 play 3H")
    assert game.outcome["scores"] == (0, 102)


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"pile": ""}, ("empty_pile", ("pile",))),
        ({"suit": "H"}, ("suit_without_eight", ("suit",))),
        ({"pile": "8H", "suit": 9}, ("unknown_suit", ("suit",))),
        ({"players": [{}, {}]}, ("two_without_cards", ("players",))),
        ({"drawn": -1}, ("too_small", ("drawn",))),
        ({"stock": "JOKER"}, ("card_not_in_deck", ("stock",))),
        ({"rules": {"draw_limit": 2}}, ("unknown_setting", ("draw_limit",))),
        ({"rules": {"draw_limit": True}}, ("unknown_setting", ("draw_limit",))),
    ],
)
def test_an_impossible_position_is_named(changes, error):
    position = {"players": [{"hand": "3C"}, {"hand": "4C"}], "stock": "5C", "pile": "7H"}
    assert impossible("eights", position | changes) == error
