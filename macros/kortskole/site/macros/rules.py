"""Macros for the prose round the lessons: house rules, and pictures of cards."""

from collections.abc import Callable, Mapping

from cardrules.core.fields import Field
from cardrules.core.notation import read_pile
from kortskole.site.macros.page import Page


def house_rules(page: Page, game: str) -> str:
    """The panel that sets all of a game's house rules."""
    defaults = page.project.game(game).house_rules().switches()
    switches = [switch_words(page, game, name, on) for name, on in defaults.items()]
    return page.render("house_rules.html", game=game, switches=switches) if switches else ""


def house_rule(page: Page, game: str, name: str) -> str:
    """A note that one house rule changes the text above it, with its switch."""
    on = page.project.game(game).house_rules().switches()[name]
    return page.render("house_rule.html", switch=switch_words(page, game, name, on))


def cards(page: Page, pile: str) -> str:
    """Pictures of cards, in a row."""
    names = page.project.texts.card_names(page.language)
    shown = [(str(card), names[str(card)]) for card in read_pile(Field(pile))]
    return page.render("cards.html", cards=shown)


def switch_words(page: Page, game: str, name: str, on: bool) -> dict[str, object]:
    """What `switch.html` needs."""
    wording = page.project.texts.wording(page.language, game)
    words = {key: wording.say(f"switches.{name}.{key}") for key in ("name", "with", "without")}
    return {"id": f"{game}.{name}", "on": on, **words}


MACROS: Mapping[str, Callable[..., str]] = {
    "house_rules": house_rules,
    "house_rule": house_rule,
    "cards": cards,
}
