"""The sentences of a game's rule sheet, each with the house rules under which it is true.

A rule's line is the catalogue's, unless `messages/<language>/sheet.yml` words it in parts.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules, Setting, setting_of, settings_by_word, values_of
from cardrules.core.wording import Wording, anchor


@dataclass(frozen=True)
class Sentence:
    text: str
    when: tuple[Setting, ...]
    """What must all be so."""

    def holds(self, house: HouseRules) -> bool:
        return all(setting_of(house, each.switch) == each for each in self.when)


def sheet_lines(game: AnyGame, wording: Wording) -> list[list[Sentence]]:
    """A line for each rule, and then one for each switch that no rule has spoken of."""
    lines = [list(sheet_line(game, wording, anchor(rule))) for rule in game.rules]
    spoken_of = {each.switch for line in lines for sentence in line for each in sentence.when}
    for name, values in values_of(game.house_rules).items():
        if name not in spoken_of:
            lines.append([switch_sentence(wording, Setting(name, value)) for value in values])
    return [line for line in lines if line]


def switch_sentence(wording: Wording, setting: Setting) -> Sentence:
    return Sentence(wording.setting(setting), (setting,))


def sheet_line(game: AnyGame, wording: Wording, rule: str) -> Iterator[Sentence]:
    line, prefix = wording.say(f"rules.{rule}"), f"sheet.{wording.game}.{rule}."
    catalogue, meant = wording.catalogue.items(), settings_by_word(game.house_rules)
    parts = {key.removeprefix(prefix): text for key, text in catalogue if key.startswith(prefix)}
    for condition, text in (parts or {"always": "{rule}"}).items():
        words = (word for word in condition.split() if word != "always")
        for when in product(*(meant[word] for word in words)) if text else ():
            switch = " ".join(map(wording.setting, when))
            yield Sentence(text.format(rule=line, switch=switch), when)
