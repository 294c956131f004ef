"""A question's finding, and what each house rule would make of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from cardrules.core.house_rules import Setting, other_settings, turned
from cardrules.referee.finding import Finding, ImpossibleTableError, Line
from cardrules.referee.hearing import Hearing, Question


@dataclass(frozen=True)
class Verdict:
    finding: Finding
    changes: Mapping[Setting, tuple[Line, ...]]
    """What would be said instead, with each house rule that matters turned another way."""


def judge(question: Question, hearing: Hearing) -> Verdict:
    """Raises ImpossibleTableError."""
    finding = question.judge(hearing)
    answers, sequels = {}, {}
    for setting in other_settings(hearing.house):
        try:
            other = question.judge(replace(hearing, house=turned(hearing.house, setting)))
        except ImpossibleTableError:
            continue  # Under that rule the table would never have come to this.
        if other.headline != finding.headline:
            answers[setting] = (other.headline,)
        elif news := tuple(line for line in other.then if line not in finding.then):
            sequels[setting] = news
    return Verdict(finding, {**answers, **sequels})
