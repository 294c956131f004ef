"""The i18n plugin, which builds one language after another with the same config.

It has no hook for telling or choosing the language, so this leans on its attributes.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig

from kortskole.files.messages import ENGLISH, shipped_catalogue
from kortskole.files.problems import ProblemsError
from kortskole.host.options import option_problem
from kortskole.project.settings import Settings
from kortskole.project.texts.catalogues import Texts

_Options = dict[str, Any]
_TOGGLES = ("to_dark", "to_light")


class Languages:
    def __init__(self, config: MkDocsConfig, settings: Settings) -> None:
        self._config, self._texts = config, settings.additions.texts
        self._plugin: Any = config.plugins["i18n"]
        self._kept = _kept([*map(dict, self._plugin.config.languages)], settings.languages)

    @property
    def codes(self) -> list[str]:
        """Those that are built, with the one at the site's root first."""
        built = (each for each in self._kept if each["build"])
        return [each["locale"] for each in sorted(built, key=lambda each: not each["default"])]

    @property
    def current(self) -> str:
        return str(self._plugin.current_language)

    @property
    def is_between(self) -> bool:
        """Whether the build that is ending is one language's, inside that of the whole site."""
        return bool(self._plugin.building)

    def option(self, language: str, name: str) -> Any:
        """As `mkdocs.yml` gives it for this language."""
        return self._plugin.get_language_config(language)[name]

    def configure(self) -> None:
        """Hand the plugin the kept languages, with our words. Raises ProblemsError."""
        file, palette = Path(self._config.config_file_path), self._config.theme.get("palette")
        languages = [_with_own_words(self._texts, each, palette) for each in self._kept]
        options = {**self._plugin.config, "languages": languages}
        if errors := self._plugin.load_config(options, str(file))[0]:
            raise ProblemsError(
                option_problem(file, "plugins", "bad_mkdocs_option", key=key, cause=error)
                for key, error in errors
            )

    def turn_to(self, language: str) -> None:
        """After a build, make the config this language's again."""
        self._plugin.current_language = language
        self._plugin.on_config(self._config)


def _kept(listed: Sequence[_Options], kept: Sequence[str] | None) -> list[_Options]:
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


def _with_own_words(texts: Texts, options: _Options, palette: object) -> _Options:
    """One language's options, with our texts wherever `mkdocs.yml` gives none."""
    language = options["locale"]
    if not options["build"]:
        return options
    ours: _Options = {
        "admonition_translations": {"ruling": texts.say(language, "ruling")},
        "theme": _translated_toggles(texts, language, palette),
    }
    given = {key: value for key, value in options.items() if value is not None}
    return ours | given


def _translated_toggles(texts: Texts, language: str, palette: object) -> _Options | None:
    """The buttons for light and dark, if they still have their usual English names."""
    if not isinstance(palette, list) or not all(isinstance(each, Mapping) for each in palette):
        return None
    keys = {shipped_catalogue(ENGLISH)[f"site.{key}"]: key for key in _TOGGLES}
    names = (each.get("toggle", {}).get("name") for each in palette)
    toggles = [
        {"toggle": {"name": texts.say(language, keys[n])}} if n in keys else {} for n in names
    ]
    return {"palette": toggles}
