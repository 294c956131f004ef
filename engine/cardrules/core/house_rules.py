"""A game's house rules: switches that are on or off, or that take one of a few values."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, NamedTuple, Self, TypeVar

from cardrules.core.fields import Field
from cardrules.core.values import Written, read_value, write_value

T = TypeVar("T")


def one_of(*values: T, default: T) -> T:
    """A house rule that takes a value: numbers, ranks, suits or words, and False for off."""
    return field(default=default, metadata={"values": values})


class Setting(NamedTuple):
    """One way that one house rule can be."""

    switch: str
    value: Any

    def __str__(self) -> str:
        """As in a link: `same_rank`, `same_rank:off`, `draw_limit:1`."""
        if self.value is True:
            return self.switch
        return f"{self.switch}:{write_value(self.value) if self.is_on else 'off'}"

    def __eq__(self, other: object) -> bool:
        """By the word, since Python holds False equal to 0 and to spades."""
        return isinstance(other, Setting) and str(self) == str(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(str(self))

    @property
    def is_on(self) -> bool:
        return self.value is not False


@dataclass(frozen=True)
class HouseRules:
    """Subclass this with one field for each: a `bool`, or `one_of` some values."""

    def switches(self) -> dict[str, Written]:
        """As they are written."""
        return {name: write_value(getattr(self, name)) for name in values_of(type(self))}

    def flipped(self, switch: str) -> Self:
        """One that takes a value is turned off if it can be, or else gets its first other value."""
        others = list(other_settings(self, switch))
        return turned(self, next((each for each in others if not each.is_on), others[0]))


def _values_of(rules: type[HouseRules]) -> dict[str, tuple[Any, ...]]:
    return {each.name: each.metadata.get("values", (True, False)) for each in fields(rules)}


values_of: Callable[[type[HouseRules]], dict[str, tuple[Any, ...]]] = cache(_values_of)  # type: ignore[assignment]
"""What each switch can be."""


def settings_by_word(rules: type[HouseRules]) -> dict[str, list[Setting]]:
    """Each is under its own word, and all that are on are also under their switch's name."""
    found: dict[str, list[Setting]] = {}
    for switch, values in values_of(rules).items():
        ways = [Setting(switch, value) for value in values]
        found |= {str(way): [way] for way in ways} | {switch: [way for way in ways if way.is_on]}
    return found


def takes_a_value(house: HouseRules, switch: str) -> bool:
    return values_of(type(house))[switch][0] is not True


def setting_of(house: HouseRules, switch: str) -> Setting:
    return Setting(switch, getattr(house, switch))


def other_settings(house: HouseRules, only: str | None = None) -> Iterator[Setting]:
    """Each way that one switch, or any, could be turned."""
    for switch, values in values_of(type(house)).items():
        if only in (None, switch):
            ways = (Setting(switch, value) for value in values)
            yield from (way for way in ways if way != setting_of(house, switch))


def unusual_settings(house: HouseRules) -> list[Setting]:
    usual = type(house)()
    now = (setting_of(house, switch) for switch in values_of(type(house)))
    return [each for each in now if each != setting_of(usual, each.switch)]


H = TypeVar("H", bound=HouseRules)


def turned(house: H, *settings: Setting) -> H:
    return replace(house, **dict(settings))


def read_house_rules(rules: type[H], source: Field) -> H:
    usual, values = rules(), values_of(rules)
    source.only(values, "unknown_house_rule")

    def read(switch: str) -> object:
        if takes_a_value(usual, switch):
            return read_value(source[switch], values[switch], "unknown_setting")
        return source[switch].flag()

    return rules(**{switch: read(switch) for switch in source.mapping() if source[switch].given})
