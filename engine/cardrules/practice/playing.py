"""Games between careless players, which pass through the tables that Practice asks about."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice

from cardrules.bots import STRENGTHS, computer_move
from cardrules.core.cards import Card
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.core.shuffle import Dice
from cardrules.practice.situations import Table, exchanged, reread
from cardrules.tutor import READER

_LONGEST_GAME = 250
_ENDINGS, _ENDING, _LONGEST_ENDING = 8, 6, 14
_OPENINGS, _OPENING = 2, 6
_SET_EVERY, _WITH_SETS = 15, 3


def tables(game: AnyGame, house: HouseRules) -> Iterator[tuple[Table, Move]]:
    """Each table with the move that is made at it, without end.

    A game has one opening and one ending, and many rules are about those. So more are played.
    So are tables with sets of a rank, which a shuffle seldom gives.
    """
    dice, seeds = Dice(0), count(step=1000)
    deck = sorted(set(game.deck_under(game.seat_counts[0], house)))
    while True:
        *openings, opening = (
            game.deal(game.seat_counts[0], seed, house) for seed in islice(seeds, _OPENINGS + 1)
        )
        passed = [opening]
        for table, move in islice(_played(game, opening, dice), _LONGEST_GAME):
            passed.append(table.position)
            yield table, move
        if len(passed) == 1:
            return  # Nobody can move in this game.
        for position in passed[_SET_EVERY::_SET_EVERY]:
            if stacked := _dealt_anew(game, position, _in_sets(deck, position, dice)):
                yield from islice(_played(game, stacked, dice), 1, _WITH_SETS)
        for position in openings:
            yield from islice(_played(game, position, dice), _OPENING)
        late = passed[-_ENDING:][0]
        for _ in range(_ENDINGS):
            if ending := _dealt_anew(game, late, dict(zip(deck, dice.mixed(deck), strict=True))):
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


def _in_sets(deck: Sequence[Card], position: Position, dice: Dice) -> dict[Card, Card]:
    """An exchange that gives the reader whole ranks, one after another."""
    ranks = dice.mixed(sorted({card.rank for card in deck}))
    own = [card for zone, pile in position.piles.items() if zone.seat == READER for card in pile]
    own = list(dict.fromkeys(own))
    by_rank = sorted(deck, key=lambda card: ranks.index(card.rank))
    others = [card for card in deck if card not in own]
    sets, rest = by_rank[: len(own)], dice.mixed(by_rank[len(own) :])
    return dict(zip([*own, *others], [*sets, *rest], strict=True))


def _dealt_anew(game: AnyGame, position: Position, cards: Mapping[Card, Card]) -> Position | None:
    """With other cards in the places of these. None if the game calls that impossible."""
    return reread(game, exchanged(position, cards))
