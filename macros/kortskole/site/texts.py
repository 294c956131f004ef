"""The words round the table: buttons, notices and the spoken names of cards."""

from functools import cache

from cardrules.cards import DECK
from cardrules.wording import Wording
from kortskole.catalogues import load_catalogue


@cache
def page_texts(language: str) -> dict[str, str]:
    """The texts of `messages/<language>/page*.yml`, whose keys share one space."""
    entries = ((*key.partition("."), text) for key, text in load_catalogue(language).items())
    return {name: text for scope, _, name, text in entries if scope.startswith("page")}


@cache
def card_names(language: str) -> dict[str, str]:
    wording = Wording(load_catalogue(language), "common")
    return {str(card): wording.card_name(card) for card in DECK}
