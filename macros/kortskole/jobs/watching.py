"""Noticing which files have changed, also in folders that did not exist at first."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

Stamps = Mapping[str, tuple[int, int]]
"""Each file's time and size, by its path."""


class Watch:
    def __init__(self) -> None:
        self._sources: set[Path] = set()
        self._seen: dict[str, tuple[int, int]] = {}

    def add(self, source: Path) -> None:
        """A file, or a folder with all that is in it."""
        if source not in self._sources:
            self._sources.add(source)
            self._seen = dict(_stamps(source)) | self._seen

    def look(self) -> Stamps:
        return {path: stamp for source in self._sources for path, stamp in _stamps(source)}

    def is_news(self, stamps: Stamps) -> bool:
        return stamps != self._seen

    def changes(self) -> set[Path]:
        """The files that have come, changed or gone since this was last called."""
        before, self._seen = self._seen, dict(self.look())
        return {Path(path) for path, _ in before.items() ^ self._seen.items()}


def _stamps(source: Path) -> Iterator[tuple[str, tuple[int, int]]]:
    """Editors' hidden and backup files are passed over."""
    paths = [str(source)] if source.is_file() else []
    for folder, folders, names in os.walk(source, followlinks=True):
        folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
        paths += (f"{folder}{os.sep}{n}" for n in names if n[0] != "." and n[-1] != "~")
    for path in paths:
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116 (a Path for each would triple the time)
            yield path, (status.st_mtime_ns, status.st_size)
