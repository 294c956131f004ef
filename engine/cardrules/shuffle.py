"""The one shuffle. Links to deals depend on it, so it may never change."""

from collections.abc import Iterable
from random import Random

from cardrules.cards import Card


def shuffled(cards: Iterable[Card], seed: int) -> list[Card]:
    """The cards in an order that depends only on the seed. Deal from the end."""
    pack = sorted(cards)
    # Python promises that random() stays the same between versions, but not shuffle().
    random = Random(seed).random
    for i in range(len(pack) - 1, 0, -1):
        j = int(random() * (i + 1))
        pack[i], pack[j] = pack[j], pack[i]
    return pack
