"""What two-player races to a pair of centre piles have in common."""

from collections.abc import Iterable, Sequence
from functools import cache

from cardrules.cards import Card, Rank
from cardrules.notation import Move
from cardrules.position import Zone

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
    ranks = {card.rank for card in cards}
    return any(not ranks.isdisjoint(fitting_ranks(top, same_rank)) for top in tops)


def start_of_longest_run(plays: Sequence[Move], cards: Sequence[Card]) -> Move:
    """The play that most of `cards` can follow, one after another."""
    return max(plays, key=lambda play: _run_length(play.cards[0], cards))


def _run_length(first: Card, cards: Sequence[Card]) -> int:
    rest = list(cards)
    rest.remove(first)
    followers = [card for card in rest if card.rank.is_next_to(first.rank)]
    return 1 + max((_run_length(card, rest) for card in followers), default=0)
