"""Finding an author's files in a folder."""

import os
from collections.abc import Iterator
from pathlib import Path

LESSON_SUFFIXES = (".yml", ".yaml")


def page_files(folder: Path) -> list[Path]:
    """All that an author might take for pages. The outline refuses all but `.md`."""
    return authors_files(folder, (".md", ".markdown", ".mdown", ".mkd", ".mkdn"))


def lesson_files(folder: Path) -> list[Path]:
    return authors_files(folder, LESSON_SUFFIXES)


def authors_files(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """Through linked folders, and without the hidden files of editors."""
    found = (parts for parts in _below(folder) if parts[-1].lower().endswith(suffixes))
    return [folder.joinpath(*parts) for parts in sorted(found)]


def version(file: Path) -> object:
    """It is another one after every edit."""
    try:
        status = file.stat()
    except OSError as error:
        return error
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _below(folder: Path) -> Iterator[tuple[str, ...]]:
    for parent, inner, files in os.walk(folder, followlinks=True):
        inner[:] = [name for name in inner if not name.startswith(".")]
        above = Path(parent).relative_to(folder).parts
        yield from ((*above, name) for name in inner + files if not name.startswith("."))
