"""Loading the message catalogues that the engine's formatter is given."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from cardrules.wording import Catalogue

MESSAGES = Path(__file__).parent / "messages"


@cache
def load_catalogue(name: str) -> Catalogue:
    """All files in one folder of `messages/`. A file's name is the first part of its keys."""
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
