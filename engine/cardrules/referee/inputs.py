"""What a question needs to be told about the real table."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from cardrules.core.cards import JOKER, Pile, Rank, Suit
from cardrules.core.fields import Field
from cardrules.core.notation import read_pile, read_rank
from cardrules.core.values import find_value, write_value

EMPTY = "none"
"""How an empty pile is written."""

Condition = Mapping[str, tuple[str, ...]]
"""Values, by the name of an earlier input. A rank stands for any one card of that rank."""


@dataclass(frozen=True)
class _Counted:
    EMPTY: ClassVar[str] = EMPTY

    name: str
    least: int = 1
    most: int = 1
    may_be_empty: bool = False
    unless: Condition = field(default_factory=dict)
    """It is not asked for when an earlier input has one of these values."""
    when: Condition = field(default_factory=dict)
    """It is asked for only when each of these inputs has one of its values."""
    house: Mapping[str, Condition] = field(default_factory=dict)
    """It is asked for only if one of these settings is in force, and its condition is met."""

    def _is_empty(self, source: Field) -> bool:
        return self.may_be_empty and source.text() == EMPTY

    def _check_count(self, source: Field, found: int) -> None:
        if not self.least <= found <= self.most:
            raise source.error("card_count", found=found, least=self.least, most=self.most)


class Ranks(_Counted):
    """Cards, by rank alone. They are written `K` or `K,K,4`."""

    def read(self, source: Field) -> tuple[Rank, ...]:
        if self._is_empty(source):
            return ()
        words = source.text().split(",")
        self._check_count(source, len(words))
        return tuple(read_rank(Field(word, source.path)) for word in words)

    def words(self, deck: Pile) -> list[str]:
        """Each way to write one card of this deck."""
        return [write_rank(rank) for rank in sorted({card.rank for card in deck})]


class Cards(_Counted):
    """Cards with their suits. They are written `7H` or `7H,KC`."""

    def read(self, source: Field) -> Pile:
        if self._is_empty(source):
            return ()
        cards = read_pile(Field(source.text(), source.path))
        self._check_count(source, len(cards))
        return cards

    def words(self, deck: Pile) -> list[str]:
        return [str(card) for card in sorted(set(deck))]


@dataclass(frozen=True)
class Choice:
    name: str
    options: tuple[str | Suit, ...]
    """A suit is shown with its sign, and is written and heard as its letter."""
    default: str | None = None
    unless: Condition = field(default_factory=dict)
    when: Condition = field(default_factory=dict)
    house: Mapping[str, Condition] = field(default_factory=dict)

    def read(self, source: Field) -> str:
        if self.default and not source.given:
            return self.default
        for suit in find_value(source, (each for each in self.options if isinstance(each, Suit))):
            return suit.letter
        return source.choice(self.words())

    def words(self, deck: Pile = ()) -> list[str]:
        return [write_value(each) for each in self.options]


Input = Ranks | Cards | Choice


def write_rank(rank: Rank) -> str:
    return str(JOKER) if rank is Rank.JOKER else rank.label


def is_asked(declared: Input, told: Mapping[str, str], settings: Collection[str] = ()) -> bool:
    """`told` and `settings` are as a link writes them. `web/referee/form.js` does the same."""

    def has(name: str, values: tuple[str, ...]) -> bool:
        text = told.get(name, "")
        return text in values or (text.endswith(tuple("SHDC")) and text[:-1] in values)

    def meets(condition: Condition) -> bool:
        return all(has(*each) for each in condition.items())

    in_force = (condition for word, condition in declared.house.items() if word in settings)
    if declared.house and not any(map(meets, in_force)):
        return False
    return meets(declared.when) and not any(has(*each) for each in declared.unless.items())
