"""A question's finding, and what each house rule would make of it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from cardrules.core.house_rules import Setting, suggested_settings, turned
from cardrules.referee.finding import Finding, ImpossibleTableError, Line
from cardrules.referee.hearing import Hearing, Question


class Change(NamedTuple):
    """What would be said instead, with one house rule turned in any of these ways."""

    switch: str
    settings: list[Setting]
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Verdict:
    finding: Finding
    changes: tuple[Change, ...]
    """Those that change the answer come first."""


def judge(question: Question, hearing: Hearing) -> Verdict:
    """Raises ImpossibleTableError."""
    finding = question.judge(hearing)
    answers: list[Change] = []
    sequels: list[Change] = []
    for setting in suggested_settings(hearing.house):
        try:
            other = question.judge(replace(hearing, house=turned(hearing.house, setting)))
        except ImpossibleTableError:
            continue  # Under that rule the table would never have come to this.
        if other.headline != finding.headline:
            _note(answers, setting, (other.headline,))
        elif news := tuple(line for line in other.then if line not in finding.then):
            _note(sequels, setting, news)
    return Verdict(finding, (*answers, *sequels))


def _note(changes: list[Change], setting: Setting, lines: tuple[Line, ...]) -> None:
    for change in changes:
        if (change.switch, change.lines) == (setting.switch, lines):
            change.settings.append(setting)
            return
    changes.append(Change(setting.switch, [setting], lines))
