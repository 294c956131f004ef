"""A lesson's versions: what it has `under` a house rule, laid over its usual keys."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from cardrules.core.cards import Rank
from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules, Setting, settings_by_word, settings_of

UNDER = "under"
_ANY_RANK = re.compile(r"\bX(?=[SHDC]?\b)")
"""The X of `XH`, `X♥` or `rank: X`, which stands for the house rule's rank."""
_REPLACES = {
    "position": ("seats", "seed"),
    "seats": ("position",),
    "seed": ("position",),
    "steps": ("goal",),
    "goal": ("steps",),
}
"""What a version's key takes the place of, besides its namesake."""


@dataclass(frozen=True)
class _Overlaid(Field):
    """Each value keeps the path that it is written at, so that a fault gets its own line."""

    over: Field = field(kw_only=True)

    def __getitem__(self, key: str) -> Field:
        return self.over[key] if key in self.over else super().__getitem__(key)


class Version(NamedTuple):
    source: Field
    settings: tuple[Setting, ...] = ()
    """Those that it is written for."""


def version_for(game: AnyGame, source: Field, house: HouseRules) -> Version:
    """The first that is written for these house rules, or else the usual one."""
    holding = {*settings_of(house)}
    for condition, settings in _conditions(game, source):
        if holding.issuperset(settings):
            return _version(source, condition, settings)
    return Version(source)


def versions(game: AnyGame, source: Field) -> Iterator[Version]:
    """One for each value of a house rule that takes a value, unless an earlier one has it."""
    taken: list[set[Setting]] = []
    for condition, settings in _conditions(game, source):
        if not any(earlier.issubset(settings) for earlier in taken):
            taken.append({*settings})
            yield _version(source, condition, settings)


def _conditions(game: AnyGame, source: Field) -> Iterator[tuple[str, tuple[Setting, ...]]]:
    """A key lists settings as a link writes them. A switch's name stands for each value."""
    conditions = source[UNDER].mapping()
    meant = settings_by_word(game.house_rules) if conditions else {}
    for condition in conditions:
        path = source[UNDER][condition].path
        words = [Field(word, path) for word in condition.replace(",", " ").split() or [condition]]
        each_word = [meant[word.choice(meant, "unknown_condition")] for word in words]
        yield from ((condition, settings) for settings in product(*each_word))


def _version(source: Field, condition: str, settings: tuple[Setting, ...]) -> Version:
    written = source[UNDER][condition]
    ranks = [each.value for each in settings if isinstance(each.value, Rank)]
    over = Field(_with_rank(written.mapping(), ranks[0]) if ranks else written.value, written.path)
    # The usual mistakes are seldom mistakes here.
    gone = {
        UNDER,
        "mistakes",
        *(other for key in over.mapping() for other in _REPLACES.get(key, ())),
    }
    if "steps" in over and "goal" in source:
        gone.add("task")
    kept = {key: value for key, value in source.mapping().items() if key not in gone}
    return Version(_Overlaid({**kept, **over.mapping()}, source.path, over=over), settings)


def _with_rank(value: object, rank: Rank) -> object:
    if isinstance(value, str):
        return _ANY_RANK.sub(rank.label, value)
    if isinstance(value, Mapping):
        return {key: _with_rank(each, rank) for key, each in value.items()}
    return [_with_rank(each, rank) for each in value] if isinstance(value, list) else value
