"""The house rules in a verdict, in words."""

from collections.abc import Sequence

from cardrules.core.house_rules import (
    HouseRules,
    Setting,
    other_settings,
    setting_of,
    takes_a_value,
    unusual_settings,
)
from cardrules.referee.verdict import Change
from cardrules.referee.words import Words


def change_text(words: Words, question: str, house: HouseRules, change: Change) -> str:
    settings, switch = change.settings, change.switch
    is_off_now = not setting_of(house, switch).is_on
    is_any_value = is_off_now and len(settings) == len([*other_settings(house, switch)])
    facts = {"name": _name(words, switch), "outcome": words.lines(change.lines)}
    if any(_is_plainly_off(words, house, each) for each in settings):
        key = "house.without"
    elif takes_a_value(house, switch) and (_names_off(words, switch) or not is_any_value):
        key, facts = "house.with_value", facts | {"value": _values(words, settings)}
    else:
        key = "house.with"
    return words.say(f"questions.{question}.{key}", key, **facts)


def unusual_rules_text(words: Words, house: HouseRules) -> str | None:
    def named(setting: Setting) -> str:
        name = _name(words, setting.switch)
        if _is_plainly_off(words, house, setting):
            return words.say("house.off", name=name)
        if takes_a_value(house, setting.switch):
            return words.say("house.valued", name=name, value=_values(words, [setting]))
        return words.say("house.on", name=name)

    rules = tuple(map(named, unusual_settings(house)))
    return words.say("house.judged_by", rules=rules) if rules else None


def _name(words: Words, switch: str) -> str:
    return words.wording.say(f"switches.{switch}.name")


def _values(words: Words, settings: Sequence[Setting]) -> str:
    return words.one_of(map(words.wording.setting_value, settings))


def _names_off(words: Words, switch: str) -> bool:
    """Whether off has a word of its own, such as "No limit", and so is a value like the others."""
    return words.wording.has(f"switches.{switch}.values.off")


def _is_plainly_off(words: Words, house: HouseRules, setting: Setting) -> bool:
    is_a_value = takes_a_value(house, setting.switch) and _names_off(words, setting.switch)
    return not setting.is_on and not is_a_value
