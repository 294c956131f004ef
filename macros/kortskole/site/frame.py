"""The words round the pages, and the options that carry them to the theme."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from markupsafe import Markup, escape

from kortskole.files.messages import shipped_catalogue
from kortskole.project.model import Project
from kortskole.project.texts.catalogues import Texts

Options = dict[str, Any]

_TOGGLES = ("to_dark", "to_light")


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


def description(texts: Texts, language: str, games: Iterable[str]) -> str:
    names = (texts.game_name(language, game) for game in games)
    return texts.say(language, "description", games=joined(names, texts.say(language, "and")))


def kept_languages(listed: Sequence[Options], kept: Sequence[str] | None) -> list[Options]:
    """The i18n plugin's `languages`, once the settings have chosen among them or added others."""
    if not kept:
        return list(listed)
    by_code = {options["locale"]: options for options in listed}
    return [
        {"locale": code, "name": code}
        | by_code.get(code, {})
        | {"default": code == kept[0], "build": True, "link": None}
        for code in kept
    ]


def with_own_words(texts: Texts, options: Options, palette: object) -> Options:
    """One language's options, with our texts wherever `mkdocs.yml` gives none."""
    language = options["locale"]
    if not options["build"]:
        return options
    ours: Options = {
        "admonition_translations": {"ruling": texts.say(language, "ruling")},
        "theme": _translated_toggles(texts, language, palette),
    }
    given = {key: value for key, value in options.items() if value is not None}
    return ours | given


def theme_stand_ins(project: Project) -> dict[str, str]:
    """For a language that the theme lacks, a template that leaves its few words in English."""
    macro = '{%% macro t(key) %%}{{ "%s" if key == "language" else "" }}{%% endmacro %%}'
    return {f"partials/languages/{code}.html": macro % code for code in project.languages}


def _translated_toggles(texts: Texts, language: str, palette: object) -> Options | None:
    """The buttons for light and dark, if they still have their usual English names."""
    if not isinstance(palette, list) or not all(isinstance(each, Mapping) for each in palette):
        return None
    keys = {shipped_catalogue("en")[f"site.{key}"]: key for key in _TOGGLES}
    names = (each.get("toggle", {}).get("name") for each in palette)
    toggles = [
        {"toggle": {"name": texts.say(language, keys[n])}} if n in keys else {} for n in names
    ]
    return {"palette": toggles}
