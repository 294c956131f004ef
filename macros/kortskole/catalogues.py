"""Loading the message catalogues that the engine's formatter is given."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from cardrules.wording import Catalogue
from kortskole.fallback import completed

MESSAGES = Path(__file__).parent / "messages"
ENGLISH = "en"
ERRORS = "errors"
"""The folder of messages to authors. Every other folder is a language."""

_laid_over: dict[str, Catalogue] = {}


@cache
def load_catalogue(name: str) -> Catalogue:
    """What a site says. Where a language lacks a text of ours, the English one stands in."""
    own = written_catalogue(name)
    if name in (ENGLISH, ERRORS):
        return own
    worded = written_catalogue(ENGLISH)
    english = {key: worded[key] for key in shipped_catalogue(ENGLISH)}
    # These name the language, which must not pass for English in the language switch.
    called = own.get("page.language", name)
    return completed(own, english | {"page.language": called, "page.read_in_language": called})


def written_catalogue(name: str) -> Catalogue:
    """One folder of `messages/`, with the current project's texts laid over ours."""
    return _laid_over.get(name) or shipped_catalogue(name)


def languages() -> list[str]:
    """Those that we or the current project have texts in, English first."""
    folders = {*(folder.name for folder in MESSAGES.iterdir() if folder.is_dir()), *_laid_over}
    return sorted(folders - {ERRORS}, key=lambda name: (name != ENGLISH, name))


def catalogue_naming(game: str) -> Catalogue:
    """English, unless the game is worded only in other languages."""
    worded = (name for name in languages() if f"{game}.name" in written_catalogue(name))
    return {**load_catalogue(ENGLISH), **load_catalogue(next(worded, ENGLISH))}


def lay_over(catalogues: Mapping[str, Catalogue]) -> None:
    """Put a project's texts, by folder, in the place of the last project's."""
    _laid_over.clear()
    load_catalogue.cache_clear()
    for name, texts in catalogues.items():
        _laid_over[name] = {**shipped_catalogue(name), **texts}


@cache
def shipped_catalogue(name: str) -> Catalogue:
    """All our files in one folder. A file's name is the first part of its keys."""
    yaml = YAML(typ="safe", pure=True)
    return {
        key: text
        for file in sorted((MESSAGES / name).glob("*.yml"))
        for key, text in _flattened(file.stem, yaml.load(file))
    }


def _flattened(key: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, Mapping):
        for name, inner in value.items():
            yield from _flattened(f"{key}.{name}", inner)
    else:
        yield key, str(value)
