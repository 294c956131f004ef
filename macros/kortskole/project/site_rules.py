"""The house rules that a site plays by, for a reader who has neither a link's nor their own."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardrules.core.fields import Field, read_each
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import named_ways, unusual_switches, values_of
from cardrules.core.registry import Registry
from cardrules.core.values import Written, write_value

SiteRules = Mapping[str, Mapping[str, Written]]
"""By game, the switches that are not as usual."""
_USUAL = "usual"


def read_site_rules(source: Field, games: Registry) -> SiteRules:
    """Each game's switches or named way, or else all of them as a link has them."""
    if not isinstance(source.value, Mapping):
        source = Field(_by_game(_link_words(source)), source.path)
    elif any("." in key for key in source.value):
        source = Field(_by_game((key, source[key]) for key in source.value), source.path)

    def read(key: str) -> tuple[str, Mapping[str, Written]]:
        if any(key in values_of(each.house_rules) for each in games.values()):
            raise source[key].error("switch_lacks_game", value=key)
        game = games[Field(key, source[key].path).choice(games, "unknown_game")]
        return game.name, _switches(game, source[key])

    return {game: rules for game, rules in read_each(read, source.mapping()) if rules}


def site_rules_schema(games: Registry) -> dict[str, Any]:
    def of_game(game: AnyGame) -> dict[str, Any]:
        values = values_of(game.house_rules)
        switches = {name: {"enum": write_value(each)} for name, each in values.items()}
        listed = {"type": "object", "properties": switches, "additionalProperties": False}
        return {"anyOf": [listed, {"enum": [_USUAL, *game.house_rules.named_ways]}]}

    return {
        "description": "The house rules for readers who have neither a link's nor their own.",
        "type": ["object", "string", "array", "null"],
        "properties": {name: of_game(game) for name, game in games.items()},
    }


def _switches(game: AnyGame, field: Field) -> Mapping[str, Written]:
    if not isinstance(field.value, str):
        return unusual_switches(game.read_house_rules(field))
    ways = {_USUAL: game.house_rules(), **named_ways(game.house_rules)}
    return unusual_switches(ways[field.choice(ways, "unknown_way")])


def _link_words(source: Field) -> Iterator[tuple[str, Field]]:
    for item in source.names():
        name, _, value = item.text().partition(":")
        if item.word() != _USUAL:
            yield name, Field(value or True, item.path)


def _by_game(named: Iterator[tuple[str, Field]]) -> dict[str, dict[str, object]]:
    found: dict[str, dict[str, object]] = {}
    for name, value in named:
        game, dot, switch = name.partition(".")
        if not dot:
            raise value.error("switch_lacks_game", value=name)
        found.setdefault(game, {})[switch] = value.value
    return found
