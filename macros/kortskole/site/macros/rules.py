"""Macros for the prose round the lessons: house rules, and pictures of cards."""

from collections.abc import Callable, Mapping

from cardrules.core.fields import Field
from cardrules.core.house_rules import Setting, setting_of, takes_a_value, values_of
from cardrules.core.notation import read_pile
from kortskole.site.macros.page import Page


def house_rules(page: Page, game: str) -> str:
    """The panel that sets all of a game's house rules."""
    switches = usual_switches(page, game)
    return page.render("house_rules.html", game=game, switches=switches) if switches else ""


def house_rule(page: Page, game: str, name: str) -> str:
    """A note that one house rule changes the text above it, with its switch."""
    usual = setting_of(page.project.house(game), name)
    return page.render("house_rule.html", switch=switch_words(page, game, usual))


def cards(page: Page, pile: str) -> str:
    """Pictures of cards, in a row."""
    names = page.project.texts.card_names(page.language)
    shown = [(str(card), names[str(card)]) for card in read_pile(Field(pile))]
    return page.render("cards.html", cards=shown)


def usual_switches(page: Page, game: str) -> list[dict[str, object]]:
    house = page.project.house(game)
    return [switch_words(page, game, setting_of(house, name)) for name in house.switches()]


def switch_words(page: Page, game: str, setting: Setting) -> dict[str, object]:
    """What `switch.html` needs, to show a house rule turned this way."""
    wording, name = page.project.texts.wording(page.language, game), setting.switch
    house = page.project.game(game).house_rules()
    ways = [Setting(name, value) for value in values_of(type(house))[name]]
    return {
        "id": f"{game}.{name}",
        "on": setting.is_on,
        "name": wording.say(f"switches.{name}.name"),
        "title": wording.setting_name(setting),
        "text": wording.setting(setting),
        "takes_a_value": takes_a_value(house, name),
        "ways": [
            {
                "word": str(way).partition(":")[2],
                "label": wording.setting_value(way) if takes_a_value(house, name) else "",
                "text": wording.setting(way),
                "is_set": way == setting,
            }
            for way in ways
        ],
    }


MACROS: Mapping[str, Callable[..., str]] = {
    "house_rules": house_rules,
    "house_rule": house_rule,
    "cards": cards,
}
