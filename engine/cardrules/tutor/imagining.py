"""Tables that look the same from one seat, so that reasoning can do without hidden faces."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from cardrules.core.game import AnyGame
from cardrules.core.position import Position
from cardrules.core.shuffle import shuffled
from cardrules.core.view import Sight

_MOST_DEALS = 300


def imagined(game: AnyGame, position: Position, sight: Sight, count: int) -> list[Position]:
    """Up to `count` positions that fit the sight. They owe nothing to the cards it hides."""
    over = game.outcome(position) is not None

    def fits(world: Position) -> bool:
        stuck = tuple(seat for seat in world.seats if game.is_stuck(world, seat))
        return stuck == sight.stuck and (game.outcome(world) is not None) == over

    worlds = list(islice(filter(fits, _redeals(game, position, sight)), count))
    return worlds or [next(_redeals(game, position, sight))]


def _redeals(game: AnyGame, position: Position, sight: Sight) -> Iterator[Position]:
    seen = Counter(card for zone in sight.cards for card in sight.faces(zone))
    unseen = list((Counter(game.deck_at(position)) - seen).elements())
    for seed in range(_MOST_DEALS):
        pack = shuffled(unseen, seed)
        piles = {
            zone: tuple(card or pack.pop() for card in cards) for zone, cards in sight.cards.items()
        }
        yield replace(position.with_piles(piles), seed=seed)
