"""Where a lesson has the texts that are written in each language."""

from collections.abc import Iterator
from typing import Any

from cardrules.core.fields import Path
from cardrules.tutor.grammar import KINDS, words
from cardrules.tutor.grammar.terms import Keys, ListOf, Term


def lesson_texts(data: object) -> dict[Path, Any]:
    """As they are written. The lesson may be of any kind, and may have faults."""
    return dict(found for keys in KINDS.values() for found in _texts(keys, data, ()))


def _texts(term: Term[Any], value: object, path: Path) -> Iterator[tuple[Path, object]]:
    if term is words.TEXT and isinstance(value, str | dict):
        yield path, value
    elif isinstance(term, Keys) and isinstance(value, dict):
        for key, inner in term.terms.items():
            yield from _texts(inner, value.get(key), (*path, key))
    elif isinstance(term, ListOf) and isinstance(value, list):
        for number, item in enumerate(value):
            yield from _texts(term.item, item, (*path, number))
