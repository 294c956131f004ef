"""Macros for the prose round the lessons: house rules, and pictures of cards."""

from collections.abc import Callable, Mapping
from functools import partial

from cardrules.core.cards import JOKER
from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import Setting, setting_of, takes_a_value, values_of
from cardrules.core.notation import read_pile
from cardrules.core.wording import Wording
from kortskole.site.macros.in_force import game_words
from kortskole.site.macros.page import Page
from kortskole.site.powers import PowerCard, customary, picture_of, power_cards, power_settings
from kortskole.site.rule_sheet import sheet_lines
from kortskole.site.switches import word_of
from kortskole.site.ways import ways_to_play


def house_rules(page: Page, game: str) -> str:
    """The panel that sets all of a game's house rules, and names and shares them."""
    if not (panel := panel_words(page, game)):
        return ""
    # With no page for the sheet, the panel brings one to print.
    spare = None if panel["sheet"] else sheet_words(page, game)
    title = page.project.texts.for_pages(page.language)["house_how"]
    panel["is_headed"] = any(section.title == title for section in page.outline.sections)
    return page.render("house_rules.html", panel=panel, spare=spare)


def house_rule(page: Page, game: str, name: str) -> str:
    """A note that one house rule changes the text above it, with its switch."""
    usual = setting_of(page.project.house(game), name)
    return page.render("house_rule.html", switch=switch_words(page, game, usual))


def cards(page: Page, pile: str) -> str:
    """Pictures of cards, in a row."""
    names = page.project.texts.card_names(page.language)
    shown = [(str(card), names[str(card)]) for card in read_pile(Field(pile))]
    return page.render("cards.html", cards=shown)


def panel_words(page: Page, game: str) -> dict[str, object] | None:
    """What `panel.html` needs. None for a game with no house rules."""
    project, house = page.project, page.project.house(game)
    if not house.switches():
        return None
    on_cards = {each.switch for each in power_settings(house)}
    others = [name for name in house.switches() if name not in on_cards]
    home, sheet = page.href(project.home(page.language)), f"print/{game}-rules/"
    has_sheet = any(each.address == sheet for each in project.pages[page.language].values())
    return {
        "game": game_words(page, game),
        "ways": ways_to_play(project, page.language, game),
        "cards": _power_cards(page, game),
        "switches": [switch_words(page, game, setting_of(house, name)) for name in others],
        "sheet": has_sheet and home + sheet,
        "is_headed": False,
    }


def sheet_words(page: Page, game: str) -> dict[str, object]:
    """What `sheet.html` needs."""
    project, sentences = page.project, page.sentences(game)
    return {
        "game": game_words(page, game),
        "name": project.texts.game_name(page.language, game),
        "address": page.href(f"{project.home(page.language)}{game}/"),
        "lead": sentences.each(partial(_sheet_lead, page, sentences.game)),
        "cards": _power_cards(page, game),
        "lines": sheet_lines(sentences),
    }


def switch_words(page: Page, game: str, setting: Setting) -> dict[str, object]:
    """What `switch.html` needs, to show a house rule turned this way."""
    wording, name = page.project.texts.wording(page.language, game), setting.switch
    sentences = page.sentences(game)
    usual, ranks = sentences.usual, power_settings(sentences.usual)
    ways = [Setting(name, value) for value in values_of(type(usual))[name]]
    has_value = takes_a_value(usual, name)
    first = customary(usual, name) if has_value and any(way in ranks for way in ways) else None
    return {
        "id": f"{game}.{name}",
        "game": game_words(page, game),
        "on": setting.is_on,
        "name": wording.say(f"switches.{name}.name"),
        "title": wording.setting_name(setting),
        "takes_a_value": has_value,
        "customary": first and word_of(first),
        "picture": first and picture_of(ranks[setting if setting.is_on else first]),
        "sentences": [sentence for way in ways for sentence in sentences.setting(way)],
        "ways": [
            {
                "word": word_of(way),
                "label": wording.setting_value(way) if has_value else "",
                "picture": way in ranks and picture_of(ranks[way]),
                "is_set": way == setting,
            }
            for way in ways
        ],
    }


def _power_cards(page: Page, game: str) -> list[PowerCard]:
    wording = page.project.texts.wording(page.language, game)
    make = partial(power_cards, page.sentences(game), wording)
    return page.build.memo.recall(("powers", page.language, game), page.project.additions, make)


def _sheet_lead(page: Page, game: AnyGame, wording: Wording) -> str:
    seats, texts = game.seat_counts, page.project.texts.for_pages(page.language)
    has_jokers = JOKER in game.deck_under(seats[0], wording.house or game.house_rules())
    players = f"{seats[0]}\N{EN DASH}{seats[-1]}" if len(seats) > 1 else seats[0]
    lead = texts["kit_sheet_lead_jokers" if has_jokers else "kit_sheet_lead"]
    return lead.format(players=players)


MACROS: Mapping[str, Callable[..., str]] = {
    "house_rules": house_rules,
    "house_rule": house_rule,
    "cards": cards,
}
