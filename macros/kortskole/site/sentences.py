"""A game's texts for a page, which cannot ask the engine: each way that house rules word them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules, Setting, other_settings, setting_of, values_of
from cardrules.core.wording import Wording

Say = Callable[[Wording], str]


@dataclass(frozen=True)
class Sentence:
    text: str
    when: tuple[Setting, ...]
    """What must all be so."""

    def holds(self, house: HouseRules) -> bool:
        return all(setting_of(house, each.switch) == each for each in self.when)


class Sentences:
    def __init__(self, game: AnyGame, wording: Wording) -> None:
        self.game, self.usual, self.catalogue = game, game.house_rules(), wording.catalogue
        self._wordings = {"": replace(wording, house=self.usual)}
        self._said: dict[str | Setting, list[Sentence]] = {}

    def rule(self, rule: str) -> list[Sentence]:
        if rule not in self._said:
            self._said[rule] = self.each(lambda wording: wording.rule(rule))
        return self._said[rule]

    def setting(self, setting: Setting) -> list[Sentence]:
        """What holds with a house rule turned this way."""
        if setting not in self._said:
            self._said[setting] = self.each(lambda wording: wording.setting(setting), (setting,))
        return self._said[setting]

    def changes(self, switches: Sequence[str] | None = None) -> list[Sentence]:
        """For each unusual setting of these switches, or of any."""
        others = other_settings(self.usual)
        named = (each for each in others if switches is None or each.switch in switches)
        return [sentence for each in named for sentence in self.setting(each)]

    def each(self, say: Say, given: tuple[Setting, ...] = ()) -> list[Sentence]:
        """Just one of them holds under any house rules that have the `given` settings."""
        plain = say(self._under(given))
        others = (each for each in other_settings(self.usual) if each.switch not in dict(given))
        deciding = {
            each.switch: None for each in others if say(self._under((*given, each))) != plain
        }
        values = values_of(self.game.house_rules)
        return [*self._split(say, given, sorted(deciding, key=lambda name: len(values[name])))]

    def _split(self, say: Say, when: tuple[Setting, ...], rest: list[str]) -> Iterator[Sentence]:
        if not rest:
            yield Sentence(say(self._under(when)), when)
            return
        ways = (Setting(rest[0], value) for value in values_of(self.game.house_rules)[rest[0]])
        parts = [part for each in ways for part in self._split(say, (*when, each), rest[1:])]
        is_alike = len({part.text for part in parts}) == 1
        yield from [Sentence(parts[0].text, when)] if is_alike else parts

    def _under(self, settings: Sequence[Setting]) -> Wording:
        """Settings that cannot hold together do no harm, since their sentence is never shown."""
        if (key := " ".join(map(str, settings))) not in self._wordings:
            house = replace(self.usual, **dict(settings))
            self._wordings[key] = replace(self._wordings[""], house=house)
        return self._wordings[key]
