"""A question's finding, and what each house rule would make of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from cardrules.referee.finding import Finding, ImpossibleTableError, Line
from cardrules.referee.hearing import Hearing, Question


@dataclass(frozen=True)
class Verdict:
    finding: Finding
    changes: Mapping[str, tuple[Line, ...]]
    """What would be said instead, for each switch that matters if it is turned the other way."""


def judge(question: Question, hearing: Hearing) -> Verdict:
    """Raises ImpossibleTableError."""
    finding = question.judge(hearing)
    answers, sequels = {}, {}
    for switch in hearing.house.switches():
        try:
            other = question.judge(replace(hearing, house=hearing.house.flipped(switch)))
        except ImpossibleTableError:
            continue  # Under that rule the table would never have come to this.
        if other.headline != finding.headline:
            answers[switch] = (other.headline,)
        elif news := tuple(line for line in other.then if line not in finding.then):
            sequels[switch] = news
    return Verdict(finding, {**answers, **sequels})
