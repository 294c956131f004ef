"""Cards, piles, fillers, moves and the shuffle."""

import re

import pytest

from cardrules.core.fields import Field
from cardrules.core.notation import PILE_WORD, read_pile, write_pile
from cardrules.core.registry import SHIPPED
from cardrules.core.shuffle import shuffled
from tests.engine.support import DECK, Table, dealt, error_from, reference_shuffle


def read_move(name, text):
    game = SHIPPED[name]
    return game.read_move(Field(text), game.deal(2, 0, game.house_rules()))


@pytest.mark.parametrize("typed", ["10H", "10h", "TH", "th", "10♥", "t♥", "10♥\ufe0f", " 10H "])
def test_a_card_may_be_typed_in_several_ways(typed):
    assert write_pile(read_pile(Field(typed))) == "10H"


@pytest.mark.parametrize("typed", ["♠K ♦10", "♠k, ♦t", "♤K ♢10", "♠\ufe0fK ♦\ufe0f10", "K♠ ♦10"])
def test_a_suit_symbol_may_come_first(typed):
    assert write_pile(read_pile(Field(typed))) == "KS 10D"
    assert all(re.fullmatch(PILE_WORD, word) for word in typed.replace(",", "").split())


def test_every_card_is_written_as_it_is_read():
    assert write_pile(read_pile(Field(" ".join(DECK)))).split() == DECK


@pytest.mark.parametrize("typed", ["7♠ Q♦  2♣", "7S, QD, 2C", ["7S", "QD 2C"]])
def test_a_pile_keeps_its_order(typed):
    assert write_pile(read_pile(Field(typed))) == "7S QD 2C"


@pytest.mark.parametrize("typed", ["1H", "11H", "H10", "7", 7, "7X", "7S8S", "?", "♠", "♠K♠", "♠1"])
def test_an_unknown_card_is_an_error(typed):
    assert error_from(read_pile, Field(typed)).code == "unknown_card"


@pytest.mark.parametrize("seed", [0, 1, 7, 2**70])
@pytest.mark.parametrize("pack", [[], ["7S"], ["2C", "AS", "10S", "9S"], DECK[::-1], DECK * 2])
def test_the_shuffle_is_the_one_in_the_rules(pack, seed):
    result = shuffled(read_pile(Field(pack)), seed)
    assert write_pile(result).split() == reference_shuffle(pack, seed)


def test_fillers_are_dealt_in_the_order_of_the_position_line_and_keep_the_seed():
    table = Table(
        "speed",
        reserves=["?", "?X2"],
        centre=["? 7S", "QH"],
        players=[{"draw": "?x3", "hand": "? AS ?"}, {"hand": "?"}],
        seed=9,
    )
    pack = reference_shuffle(set(DECK) - {"7S", "QH", "AS"}, 9)
    assert table.written == {
        "players": [
            {"hand": f"{pack.pop()} AS {pack.pop()}", "draw": dealt(pack, 3)},
            {"hand": dealt(pack, 1), "draw": ""},
        ],
        "centre": [f"{pack.pop()} 7S", "QH"],
        "reserves": [dealt(pack, 1), dealt(pack, 2)],
        "started": True,
        "called": None,
        "seed": 9,
    }


def test_fillers_from_two_decks_include_the_twin_of_a_named_card():
    table = Table("vandtia", players=[{"hand": card} for card in DECK[:6]], stock="?x98")
    assert table["stock"] == dealt(reference_shuffle(DECK + DECK[6:], 0), 98)


@pytest.mark.parametrize(
    ("stock", "code"),
    [("?x51", "too_many_fillers"), ("?x109", "pile_too_long"), ("?x999999999", "pile_too_long")],
)
def test_more_fillers_than_cards_is_an_error(stock, code):
    error = error_from(Table, "vandtia", players=[{"hand": "3S"}, {"hand": "4S"}], stock=stock)
    assert (error.code, error.path) == (code, ("stock",))


@pytest.mark.parametrize(
    ("game", "typed", "written"),
    [
        ("speed", "1  PLAY t♥ 2", "1 play 10H 2"),
        ("speed", "1 play ♦10 2", "1 play 10D 2"),
        ("spit", "2 flip", "2 flip"),
        ("spit", "2 flip 1", "2 flip 1"),
        ("vandtia", "1 play 8d 8s", "1 play 8D 8S"),
        ("vandtia", "1 blind 0", "1 blind 0"),
        ("vandtia", "1 blind 9", "1 blind 9"),
    ],
)
def test_a_move_is_written_in_one_way(game, typed, written):
    assert str(read_move(game, typed)) == written


@pytest.mark.parametrize(
    ("game", "typed", "code"),
    [
        ("speed", "", "not_a_move"),
        ("speed", "1", "not_a_move"),
        ("speed", None, "not_a_move"),
        ("speed", "draw", "not_a_move"),
        ("speed", "0 draw", "no_such_seat"),
        ("speed", "3 draw", "no_such_seat"),
        ("speed", "1 claim 1", "unknown_verb"),
        ("speed", "1 play 6C", "wrong_arguments"),
        ("speed", "1 play 6C 7C 1", "wrong_arguments"),
        ("speed", "1 flip 1", "wrong_arguments"),
        ("speed", "1 play 6X 1", "unknown_card"),
        ("speed", "1 play 6C 0", "no_such_pile"),
        ("spit", "1 flip 3", "no_such_pile"),
        ("spit", "1 flip 1 2", "wrong_arguments"),
        ("spit", "1 claim", "wrong_arguments"),
        ("spit", "1 shift 6C 6", "no_such_slot"),
        ("vandtia", "1 play", "wrong_arguments"),
        ("vandtia", "1 swap 6C", "wrong_arguments"),
        ("vandtia", "1 blind", "wrong_arguments"),
    ],
)
def test_a_move_that_cannot_be_read_is_an_error(game, typed, code):
    assert error_from(read_move, game, typed).code == code


@pytest.mark.parametrize("typed", ["SPIT", " Spit "])
def test_a_game_may_be_named_in_any_case(typed):
    assert SHIPPED.read(Field(typed)).name == "spit"


def test_house_rules_are_off_unless_marked_on():
    switches = SHIPPED["vandtia"].read_house_rules(Field(None)).switches()
    assert [name for name, on in switches.items() if on] == ["two_plays_again", "four_across_turns"]
