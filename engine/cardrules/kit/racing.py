"""For races to two centre piles, on which a card fits one rank up or down."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

from cardrules.core.cards import Card, Rank
from cardrules.core.notation import Move
from cardrules.core.position import Zone
from cardrules.core.view import Sight

CENTRES = (Zone("centre", number=1), Zone("centre", number=2))


@cache
def centre(number: int | None) -> Zone:
    return Zone("centre", number=number)


def other(seat: int) -> int:
    return 3 - seat


def rank_fits(rank: Rank, top: Rank, same_rank: bool) -> bool:
    return rank.is_next_to(top) or (same_rank and rank == top)


@cache
def fitting_ranks(top: Card, same_rank: bool) -> tuple[Rank, ...]:
    return tuple(rank for rank in Rank if rank_fits(rank, top.rank, same_rank))


def any_fits(cards: Iterable[Card], tops: Sequence[Card], same_rank: bool) -> bool:
    fitting = [rank for top in tops for rank in fitting_ranks(top, same_rank)]
    return any(card.rank in fitting for card in cards)


def with_verb(verb: str, moves: Sequence[Move]) -> list[Move]:
    return [move for move in moves if move.verb == verb]


def tops_after(play: Move, sight: Sight) -> list[Card]:
    """The top cards of the centre, once this play is made."""
    untouched = (pile for pile in CENTRES if pile.number != play.number)
    return [*play.cards, *(card for pile in untouched for card in sight.faces(pile)[-1:])]


def run_length(play: Move, cards: Sequence[Card], sight: Sight) -> int:
    """How many of `cards` could go in a row, on either pile, beginning with this play."""
    rest = [card.rank for card in cards if card not in play.cards]
    tops = [card.rank for card in tops_after(play, sight)]
    return 1 + _longest_run(rest, tops, allows_same_rank(sight))


def allows_same_rank(sight: Sight) -> bool:
    return bool(getattr(sight.house, "same_rank", False))


def _longest_run(ranks: list[Rank], tops: list[Rank], same_rank: bool) -> int:
    longest = 0
    for (at, rank), (pile, top) in product(enumerate(ranks), enumerate(tops)):
        if longest < len(ranks) and rank_fits(rank, top, same_rank):
            rest, covered = ranks[:at] + ranks[at + 1 :], [*tops[:pile], rank, *tops[pile + 1 :]]
            longest = max(longest, 1 + _longest_run(rest, covered, same_rank))
    return longest
