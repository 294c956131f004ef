"""What a new project begins with: the four games' pages and lessons, and the manual."""

import re
from collections.abc import Iterator
from pathlib import Path

IN_WHEEL = "kortskole/commands/starter/site"
_PACKED = Path(__file__).parent / "site"
_CHECKOUT = Path(__file__).parents[4]
_MANUAL = "docs/en/manual/"
_ONLY_FOR_THE_SITE = re.compile(r"\A---\n.*?^---\n+|^\{% (end)?raw %\}\n", re.DOTALL | re.MULTILINE)


def sample_files() -> Iterator[tuple[str, Path]]:
    """Each by its name in a project."""
    return ((name, file) for name, file in packed_files() if not name.startswith(_MANUAL))


def manual_pages() -> Iterator[tuple[str, str]]:
    """Each page's file name, and its text as plain Markdown."""
    for name, file in packed_files():
        if name.startswith(_MANUAL):
            yield file.name, _ONLY_FOR_THE_SITE.sub("", file.read_text("utf-8"))


def packed_files() -> Iterator[tuple[str, Path]]:
    """What a wheel holds below `IN_WHEEL`. An editable install has it only in its checkout."""
    root = _PACKED if _PACKED.is_dir() else _CHECKOUT
    for folder in ("docs", "tutorials"):
        for file in sorted((root / folder).rglob("[!.]*")):
            if file.is_file():
                yield file.relative_to(root).as_posix(), file
    yield "mkdocs.yml", root / "mkdocs.yml"
