"""The sentences of a game's rule sheet, each with the house rules under which it is true.

A rule's line is the catalogue's, unless `messages/<language>/sheet.yml` words it in parts.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cardrules.core.game import AnyGame
from cardrules.core.wording import Wording, anchor


@dataclass(frozen=True)
class Sentence:
    text: str
    when: Mapping[str, bool]
    """The switches that must be so."""

    def holds(self, switches: Mapping[str, bool]) -> bool:
        return all(switches[name] == on for name, on in self.when.items())


def sheet_lines(game: AnyGame, wording: Wording) -> list[list[Sentence]]:
    """A line for each rule, and then one for each switch that no rule has spoken of."""
    lines = [list(sheet_line(wording, anchor(rule))) for rule in game.rules]
    spoken_of = {name for line in lines for sentence in line for name in sentence.when}
    for name in game.house_rules().switches():
        if name not in spoken_of:
            lines.append([switch_sentence(wording, name, on) for on in (True, False)])
    return [line for line in lines if line]


def switch_sentence(wording: Wording, name: str, on: bool) -> Sentence:
    return Sentence(wording.say(f"switches.{name}.{'with' if on else 'without'}"), {name: on})


def sheet_line(wording: Wording, rule: str) -> Iterator[Sentence]:
    line, prefix = wording.say(f"rules.{rule}"), f"sheet.{wording.game}.{rule}."
    catalogue = wording.catalogue.items()
    parts = {key.removeprefix(prefix): text for key, text in catalogue if key.startswith(prefix)}
    for condition, text in (parts or {"always": "{rule}"}).items():
        settings = (word.partition(":") for word in condition.split() if word != "always")
        when = {name: setting != "off" for name, _, setting in settings}
        switch = " ".join(switch_sentence(wording, *each).text for each in when.items())
        if text:
            yield Sentence(text.format(rule=line, switch=switch), when)
