"""What a question finds, before it is put into words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardrules.core.cards import Rank, Suit
from cardrules.core.game import Refusal
from cardrules.core.wording import anchor


class Line(NamedTuple):
    """A sentence: its key in the referee's catalogue or the game's, and what fills it in."""

    key: str
    facts: Mapping[str, object]


def line(key: str, **facts: object) -> Line:
    return Line(key, facts)


def rule_line(rule: str) -> Line:
    """The rule in one sentence, as the lessons' hints have it."""
    return line(f"rules.{anchor(rule)}")


def refusal_line(refusal: Refusal) -> Line:
    return Line(f"refusals.{refusal.reason}", refusal.facts)


@dataclass(frozen=True)
class Finding:
    kind: Literal["yes", "no", "who"]
    rule: str
    why: Line
    then: tuple[Line, ...]
    """What happens next."""
    answer: Line | None = None
    """The headline, where it is not a plain yes or no."""
    fits: tuple[Rank, ...] = ()
    """The ranks that would have fitted."""
    follows: tuple[Rank, ...] = ()
    """The ranks that fit now."""
    caveat: Line | None = None
    """Something that the reader was not asked, and that would change the answer."""
    suits: tuple[Suit, ...] = ()
    """The suits that would have fitted."""

    @property
    def headline(self) -> Line:
        return self.answer or line(f"answers.{self.kind}")


def refused(refusal: Refusal, *then: Line) -> Finding:
    why = refusal_line(refusal)
    return Finding("no", refusal.rule, why, then, fits=refusal.fits, suits=refusal.suits)


class ImpossibleTableError(Exception):
    """No real table looks as the reader says."""

    def __init__(self, reason: str, **facts: object) -> None:
        super().__init__(reason, facts)
        self.line = Line(f"impossible.{reason}", facts)
