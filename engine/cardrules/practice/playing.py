"""Games between careless players, which pass through the tables that Practice asks about."""

from collections import deque
from collections.abc import Iterator
from itertools import count, islice

from cardrules.bots import STRENGTHS, computer_move
from cardrules.fields import Field, InputError
from cardrules.game import AnyGame
from cardrules.notation import Move
from cardrules.position import HouseRules, Position
from cardrules.practice.situations import Table, exchanged
from cardrules.shuffle import Dice

_LONGEST_GAME = 250
_ENDINGS, _ENDING, _LONGEST_ENDING = 8, 6, 14
_OPENINGS, _OPENING = 2, 6


def tables(game: AnyGame, house: HouseRules) -> Iterator[tuple[Table, Move]]:
    """Each table with the move that is made at it, without end.

    A game has one opening and one ending, and many rules are about those. So more are played.
    """
    dice, seeds = Dice(0), count(step=1000)
    while True:
        *openings, opening = (
            game.deal(game.seat_counts[0], seed, house) for seed in islice(seeds, _OPENINGS + 1)
        )
        latest = deque([opening], maxlen=_ENDING)
        for table, move in islice(_played(game, opening, dice), _LONGEST_GAME):
            latest.append(table.position)
            yield table, move
        if len(latest) == 1:
            return  # Nobody can move in this game.
        for position in openings:
            yield from islice(_played(game, position, dice), _OPENING)
        for _ in range(_ENDINGS):
            if ending := _dealt_anew(game, latest[0], dice):
                yield from islice(_played(game, ending, dice), 1, _LONGEST_ENDING)


def _played(game: AnyGame, position: Position, dice: Dice) -> Iterator[tuple[Table, Move]]:
    table = Table.reached(game, position, None)
    while table and (move := _careless_move(table, dice)):
        yield table, move
        table = table.after(move)


def _careless_move(table: Table, dice: Dice) -> Move | None:
    game, position = table.game, table.position
    for seat in dice.mixed(position.seats):
        if not (legal := game.legal_moves(position, seat)):
            continue
        if len(legal) == 1 or not dice.below(5):
            return dice.pick(legal)
        if move := computer_move(game, position, seat, dice.pick(STRENGTHS)):
            return move
    return None


def _dealt_anew(game: AnyGame, position: Position, dice: Dice) -> Position | None:
    """With as many cards in each place, but others. None if the game calls that impossible."""
    deck = sorted(set(game.deck(len(position.seats))))
    written = game.write_position(
        exchanged(position, dict(zip(deck, dice.mixed(deck), strict=True)))
    )
    try:
        anew: Position = game.read_position(Field(written), position.house)
    except InputError:
        return None
    return anew
