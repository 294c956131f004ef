"""Whatever the card, move and position parsers are given, they give a value or a clear error."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules.core.fields import Field
from cardrules.core.notation import read_pile, read_pile_with_fillers, read_rank, write_pile
from tests.fuzz.inputs import GAMES, changed, mistyped, seeded, value_or_clear_error, values

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def tables(game):
    """A fresh deal, and the table a few moves on."""
    position = game.deal(2, 1, game.house_rules())
    for _ in range(6):
        yield position
        position = game.play(position, game.legal_moves(position)[-1]).position


@seeded(100)
@given(values | mistyped(["7S 10h, Q♦ ♠K ?x3 ?", "K"]))
def test_cards(value):
    value_or_clear_error(read_rank, Field(value))
    with_fillers = value_or_clear_error(read_pile_with_fillers, Field(value))
    if (pile := value_or_clear_error(read_pile, Field(value))) is not None:
        assert list(pile) == with_fillers
        assert read_pile(Field(write_pile(pile))) == pile


@each_game
def test_moves(game):
    positions = list(tables(game))
    moves = [str(move) for position in positions for move in game.legal_moves(position)]

    @seeded(60)
    @given(values | mistyped(moves), st.sampled_from([None, 1]))
    def read(value, seat):
        table = positions[-1]
        if move := value_or_clear_error(game.read_move, Field(value), table, seat, game=game.name):
            assert game.read_move(Field(str(move)), table) == move
            assert game.play(table, move)

    read()


@each_game
def test_positions(game):
    house = game.house_rules()

    @seeded(60)
    @given(values | changed([game.write_position(each) for each in tables(game)]), st.booleans())
    def read(value, fill):
        table = value_or_clear_error(game.read_position, Field(value), house, fill, game=game.name)
        if table:
            assert game.read_position(Field(game.write_position(table)), house) == table
            assert all(game.play(table, move).events for move in game.legal_moves(table))

    read()
