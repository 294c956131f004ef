"""The texts that Kortskole ships, in `messages/`."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

import yaml

from cardrules.core.wording import Catalogue

MESSAGES = Path(__file__).parents[1] / "messages"
ENGLISH = "en"
ERRORS = "errors"
"""The folder of messages to authors. Every other folder is a language."""


@cache
def shipped_catalogue(name: str) -> Catalogue:
    """All our files in one folder. A file's name is the first part of its keys."""
    return {
        key: text
        for file in sorted((MESSAGES / name).glob("*.yml"))
        for key, text in _flattened(file.stem, yaml.load(file.read_bytes(), yaml.CBaseLoader))
    }


def _flattened(key: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, Mapping):
        for name, inner in value.items():
            yield from _flattened(f"{key}.{name}", inner)
    else:
        yield key, str(value)
