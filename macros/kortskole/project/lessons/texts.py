"""Where a lesson has the texts that are written in each language."""

from collections.abc import Iterator
from typing import Any

from cardrules.core.fields import Path
from cardrules.tutor.grammar import KINDS, words
from cardrules.tutor.grammar.terms import Keys, ListOf, Term
from cardrules.tutor.versions import UNDER


def lesson_texts(data: object) -> dict[Path, Any]:
    """As they are written, with its versions'. It may be of any kind, and may have faults."""
    parts: dict[Path, object] = {(): data}
    if isinstance(data, dict) and isinstance(versions := data.get(UNDER), dict):
        parts |= {(UNDER, condition): version for condition, version in versions.items()}
    return dict(
        found
        for path, part in parts.items()
        for keys in KINDS.values()
        for found in _texts(keys, part, path)
    )


def _texts(term: Term[Any], value: object, path: Path) -> Iterator[tuple[Path, object]]:
    if term is words.TEXT and isinstance(value, str | dict):
        yield path, value
    elif isinstance(term, Keys) and isinstance(value, dict):
        for key, inner in term.terms.items():
            yield from _texts(inner, value.get(key), (*path, key))
    elif isinstance(term, ListOf) and isinstance(value, list):
        for number, item in enumerate(value):
            yield from _texts(term.item, item, (*path, number))
