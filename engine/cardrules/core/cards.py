"""Playing cards and decks."""

from collections.abc import Iterator
from enum import EnumType, IntEnum
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class _JokersLast(EnumType):
    """The last member is the joker's, and is left out: there are four suits and thirteen ranks."""

    def __iter__(cls: type[T]) -> Iterator[T]:
        return iter([*cls.__members__.values()][:-1])  # type: ignore[attr-defined]

    def __reversed__(cls: type[T]) -> Iterator[T]:
        return reversed([*cls])  # type: ignore[misc]

    def __len__(cls) -> int:
        return super().__len__() - 1


class Suit(IntEnum, metaclass=_JokersLast):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3
    NONE = 9

    def __bool__(self) -> bool:
        return self is not Suit.NONE

    @property
    def letter(self) -> str:
        return "SHDC"[self : self + 1]

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"[self : self + 1]


class Rank(IntEnum, metaclass=_JokersLast):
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
    JOKER = 99
    """Far from the others, so that no count of steps arrives at it."""

    @property
    def label(self) -> str:
        """The rank as a card's corner shows it."""
        if self is Rank.JOKER:
            return "★"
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
JOKER = Card(Suit.NONE, Rank.JOKER)

_CODES = {card: card.rank.label + card.suit.letter for card in DECK} | {JOKER: "JOKER"}
_BLACK_RED_BLACK_RED = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.NONE)


def by_suit(card: Card) -> tuple[int, int]:
    """An order for a hand, with the colours alternating so that the suits are easily told apart."""
    return _BLACK_RED_BLACK_RED.index(card.suit), card.rank
