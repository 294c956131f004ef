"""The one shuffle. Links to deals depend on it, so it may never change."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from cardrules.core.cards import Card

T = TypeVar("T")


def shuffled(cards: Iterable[Card], seed: int) -> list[Card]:
    """The cards in an order that depends only on the seed. Deal from the end."""
    return Dice(seed).mixed(sorted(cards))


class Dice:
    """Python promises that random() stays the same between versions, but not what builds on it."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def mixed(self, items: Iterable[T]) -> list[T]:
        pack, random = list(items), self._random
        for i in range(len(pack) - 1, 0, -1):
            j = int(random() * (i + 1))
            pack[i], pack[j] = pack[j], pack[i]
        return pack
