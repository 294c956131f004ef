"""A computer player for Vändtia."""

from collections.abc import Sequence

from cardrules.cards import Card, Rank
from cardrules.notation import Move
from cardrules.view import Sight


def choose(sight: Sight, legal: Sequence[Move]) -> Move | None:
    """Leave the best cards on the table, then shed the worst that fit, as many as can go."""
    swaps = [move for move in legal if move.verb == "swap" and _gain(move) > 0]
    if swaps:
        return max(swaps, key=_gain)
    if plays := [move for move in legal if move.verb == "play"]:
        return min(plays, key=_cost)
    return next((move for move in legal if move.verb != "swap"), None)


def _worth(card: Card) -> int:
    return {Rank.TWO: Rank.ACE + 1, Rank.TEN: Rank.ACE + 2}.get(card.rank, card.rank)


def _gain(swap: Move) -> int:
    held, shown = swap.cards
    # A two or ten is no use as a last card, so it is better kept in hand.
    if _worth(held) > Rank.ACE or _worth(shown) > Rank.ACE:
        return 0
    return _worth(held) - _worth(shown)


def _cost(play: Move) -> tuple[int, int]:
    worth = _worth(play.cards[0])
    return worth, len(play.cards) if worth > Rank.ACE else -len(play.cards)
