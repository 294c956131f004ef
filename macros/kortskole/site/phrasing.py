"""Putting names into the words round the pages."""

from collections.abc import Iterable

from markupsafe import Markup, escape

from cardrules.core.game import AnyGame
from cardrules.core.wording import Wording, anchor
from kortskole.project.texts.catalogues import Texts


def joined(names: Iterable[str], word: str) -> str:
    """As in "Stress, Spit or Vändtia"."""
    *others, last = [*names] or [""]
    return f"{', '.join(others)} {word} {last}" if others else last


def as_text(text: str) -> str:
    """Spelt so that neither HTML, Markdown nor Jinja finds anything of its own in it."""
    return "".join(f"&#{ord(mark)};" if mark in '&<>"\\`*_{}[]#|' else mark for mark in text)


def as_title(text: str) -> Markup:
    """The theme takes a title as HTML, and the macros plugin as Jinja."""
    return Markup(str(escape(text)).replace("{", "&#123;"))


def aim(game: AnyGame, wording: Wording) -> str:
    """A game that words no aim has its rule for winning, or else its last rule."""
    anchors = [anchor(rule) for rule in game.rules]
    winning = "win" if "win" in anchors else anchors[-1]
    return wording.say("aim", f"rules.{winning}")


def description(texts: Texts, language: str, games: Iterable[str]) -> str:
    names = (texts.game_name(language, game) for game in games)
    return texts.say(language, "description", games=joined(names, texts.say(language, "and")))
