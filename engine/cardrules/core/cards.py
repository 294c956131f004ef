"""Playing cards and decks."""

from enum import IntEnum
from typing import NamedTuple


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def letter(self) -> str:
        return "SHDC"[self]

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"[self]


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def label(self) -> str:
        """The rank as a card's corner shows it."""
        return str(self.value) if self <= Rank.TEN else self.name[0]

    def is_next_to(self, other: "Rank") -> bool:
        """Whether the ranks are neighbours on the ring where the ace joins king and two."""
        return abs(self - other) in (1, Rank.ACE - Rank.TWO)


class Card(NamedTuple):
    """Cards sort by suit and then rank, which is the order that a shuffle starts from."""

    suit: Suit
    rank: Rank

    def __str__(self) -> str:
        return _CODES[self]

    def __repr__(self) -> str:
        return str(self)

    @property
    def label(self) -> str:
        return self.rank.label + self.suit.symbol


Pile = tuple[Card, ...]
"""Bottom first, top last."""

DECK: Pile = tuple(Card(suit, rank) for suit in Suit for rank in Rank)
_CODES = {card: card.rank.label + card.suit.letter for card in DECK}
