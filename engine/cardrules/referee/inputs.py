"""What a question needs to be told about the real table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from cardrules.core.cards import Rank
from cardrules.core.fields import Field
from cardrules.core.notation import read_rank

EMPTY = "none"
"""How an empty pile is written."""


@dataclass(frozen=True)
class Ranks:
    """Cards, by rank alone. They are written `K` or `K,K,4`."""

    EMPTY: ClassVar[str] = EMPTY

    name: str
    least: int = 1
    most: int = 1
    may_be_empty: bool = False
    unless: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """It is not asked for when an earlier input has one of these values."""

    def read(self, source: Field) -> tuple[Rank, ...]:
        if self.may_be_empty and source.text() == EMPTY:
            return ()
        words = source.text().split(",")
        if not self.least <= len(words) <= self.most:
            raise source.error("card_count", found=len(words), least=self.least, most=self.most)
        return tuple(read_rank(Field(word, source.path)) for word in words)


@dataclass(frozen=True)
class Choice:
    name: str
    options: tuple[str, ...]
    default: str | None = None
    unless: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def read(self, source: Field) -> str:
        return self.default if self.default and not source.given else source.choice(self.options)


Input = Ranks | Choice
