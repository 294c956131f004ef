"""What the scripts are told of house rules, since they know no game."""

from cardrules.core.game import AnyGame
from cardrules.core.house_rules import Setting, needed_by, takes_a_value, values_of
from cardrules.core.values import write_value
from cardrules.core.wording import Wording
from kortskole.site.powers import power_settings


def word_of(setting: Setting) -> str:
    """What follows the colon in a link."""
    return str(setting).partition(":")[2] or "on"


def switch_facts(game: AnyGame, wording: Wording) -> dict[str, dict[str, object]]:
    """By `game.switch`, the `SwitchFacts` type in `web/site/settings.js`."""
    usual = game.house_rules()
    ranks = power_settings(usual)

    def facts(name: str) -> dict[str, object]:
        ways = [Setting(name, value) for value in values_of(game.house_rules)[name]]
        has_value = takes_a_value(usual, name)
        worded = [way for way in ways if has_value and not wording.goes_without(way)]
        needs = {way: need for way in ways if (need := needed_by(usual, way))}
        found = {
            "name": wording.say(f"switches.{name}.name"),
            "labels": {word_of(way): wording.setting_value(way) for way in worded},
            "ranks": {word_of(way): str(write_value(ranks[way])) for way in ways if way in ranks},
            "needs": {word_of(way): f"{game.name}.{need.switch}" for way, need in needs.items()},
        }
        return {key: value for key, value in found.items() if value}

    return {f"{game.name}.{name}": facts(name) for name in usual.switches()}


def rank_names(game: AnyGame, wording: Wording) -> dict[str, str]:
    """As in "a seven", for each rank that can be given a power."""
    ranks = power_settings(game.house_rules()).values()
    return {str(write_value(rank)): wording.any_of([rank]) for rank in ranks}
