"""A game's house rules: switches that are on or off, or that take one of a few values."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache, lru_cache
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from cardrules.core.cards import Rank
from cardrules.core.fields import Field
from cardrules.core.values import Written, read_value, write_value

T = TypeVar("T")


def one_of(*values: T, default: T) -> T:
    """A house rule that takes a value: numbers, ranks, suits or words, and False for off."""
    return field(default=default, metadata={"values": values})


def power(*ranks: Rank, common: Sequence[Rank] = (), jokers: str | None = None) -> Any:
    """A house rule that gives one of these ranks a power, and is usually off. No rank has two.

    With a single rank it is a switch. Only the `common` ranks are suggested to a reader. `jokers`
    names the switch that brings jokers in, if they may have the power too.
    """
    values = (True, False) if len(ranks) == 1 else (False, *ranks, *[Rank.JOKER] * bool(jokers))
    suggested = values if len(ranks) == 1 else (False, *common)
    facts = {"values": values, "ranks": ranks, "suggested": suggested, "jokers": jokers}
    return field(default=False, metadata=facts)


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
    """Subclass this with one field for each: a `bool`, `one_of` some values, or a `power`."""

    named_ways: ClassVar[Mapping[str, Mapping[str, object]]] = {}
    """Well-known ways to play, each with its switches as a file has them."""
    may_be_set_aside: ClassVar[Sequence[str]] = ()
    """Switches that no lesson need answer for. One that they would change is played without."""

    def named_ranks(self) -> Mapping[str, Sequence[Rank]]:
        """Placeholders for any of the game's texts, worded as in "a two, a ten or an ace"."""
        return {}

    def switches(self) -> dict[str, Written]:
        """As they are written."""
        return {name: write_value(getattr(self, name)) for name in values_of(type(self))}

    def flipped(self, switch: str) -> Self:
        """One that takes a value is turned off if it can be, or else gets its first other value."""
        others = list(other_settings(self, switch))
        return turned(self, next((each for each in others if not each.is_on), others[0]))


def _declared(rules: type[HouseRules]) -> dict[str, Mapping[str, Any]]:
    return {each.name: each.metadata for each in fields(rules)}


def _values_of(rules: type[HouseRules]) -> dict[str, tuple[Any, ...]]:
    return {name: facts.get("values", (True, False)) for name, facts in _facts_of(rules).items()}


_facts_of: Callable[[type[HouseRules]], dict[str, Mapping[str, Any]]] = cache(_declared)  # type: ignore[assignment]
values_of: Callable[[type[HouseRules]], dict[str, tuple[Any, ...]]] = cache(_values_of)  # type: ignore[assignment]
"""What each switch can be."""


def rank_of(house: HouseRules, setting: Setting) -> Rank | None:
    """The rank that gets a power from it."""
    ranks = _facts_of(type(house))[setting.switch].get("ranks")
    if not ranks or not setting.is_on:
        return None
    return Rank(ranks[0] if setting.value is True else setting.value)


def needed_by(house: HouseRules, setting: Setting) -> Setting | None:
    jokers = _facts_of(type(house))[setting.switch].get("jokers")
    return Setting(jokers, True) if jokers and setting.value is Rank.JOKER else None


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


def suggested_settings(house: HouseRules) -> Iterator[Setting]:
    """Those worth a word. Some rank's power would allow almost any move."""
    facts, taken = _facts_of(type(house)), {rank_of(house, each) for each in settings_of(house)}
    for each in other_settings(house):
        is_common = each.value in facts[each.switch].get("suggested", (each.value,))
        if is_common and rank_of(house, each) not in taken - {None}:
            yield each


def settings_of(house: HouseRules) -> list[Setting]:
    return [setting_of(house, switch) for switch in values_of(type(house))]


def unusual_settings(house: HouseRules) -> list[Setting]:
    usual = type(house)()
    changed = (
        name for name in values_of(type(house)) if getattr(house, name) is not getattr(usual, name)
    )
    return [now for name in changed if (now := setting_of(house, name)) != setting_of(usual, name)]


def unusual_switches(house: HouseRules) -> dict[str, Written]:
    """As a file has them."""
    return {each.switch: write_value(each.value) for each in unusual_settings(house)}


H = TypeVar("H", bound=HouseRules)


def turned(house: H, *settings: Setting) -> H:
    """Each in turn. A rank loses any other power, and jokers come and go with their powers."""
    for setting in settings:
        house = replace(house, **dict([setting, *_entailed(house, setting)]))
    return house


def _entailed(house: HouseRules, setting: Setting) -> Iterator[Setting]:
    if needed := needed_by(house, setting):
        yield needed
    rank = rank_of(house, setting)
    for other in settings_of(house) if rank or not setting.is_on else ():
        if other.switch != setting.switch and (held := rank_of(house, other)):
            needs = needed_by(house, other)
            if held == rank or (needs and needs.switch == setting.switch):
                yield Setting(other.switch, False)


def alternatives(house: H) -> Sequence[tuple[Setting, H]]:
    """Each suggested setting, and the rules with it. Every refusal and verdict asks for them."""
    return _alternatives(house, repr(house))


@lru_cache(maxsize=64)
def _alternatives(house: H, written: str) -> Sequence[tuple[Setting, H]]:
    """`written` tells apart the values that Python holds equal."""
    return [(each, turned(house, each)) for each in suggested_settings(house)]


def named_ways(rules: type[H]) -> dict[str, H]:
    return {name: read_house_rules(rules, Field(way)) for name, way in rules.named_ways.items()}


def read_settings(rules: type[HouseRules], source: Field) -> list[Setting]:
    """The switches that are written, as long as they can hold together."""
    usual, values = rules(), values_of(rules)
    source.only(values, "unknown_house_rule")

    def read(switch: str) -> object:
        if takes_a_value(usual, switch):
            return read_value(source[switch], values[switch], "unknown_setting")
        return source[switch].flag()

    written = [Setting(name, read(name)) for name in source.mapping() if source[name].given]
    holders: dict[Rank, str] = {}
    for each in written:
        if (needed := needed_by(usual, each)) and needed not in written:
            raise source[each.switch].error("power_needs", key=each.switch, other=needed.switch)
        if (rank := rank_of(usual, each)) and holders.setdefault(rank, each.switch) != each.switch:
            facts = {"key": each.switch, "other": holders[rank], "rank": write_value(rank)}
            raise source[each.switch].error("two_powers", **facts)
    return written


def read_house_rules(rules: type[H], source: Field) -> H:
    return rules(**dict(read_settings(rules, source)))
