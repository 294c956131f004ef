"""Changing a site into a new one where it stands, all of it or none."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from os.path import lexists
from pathlib import Path
from unicodedata import normalize


def is_owners(entry: Path) -> bool:
    """Whether something at the top of a site is no build's to remove."""
    return entry.name.startswith(".") or entry.name == "lost+found"


def update(site: Path, new: Path, scratch: Path, *, keeps_stale: bool) -> None:
    """`scratch` is on the site's disk, which needs room only for what has changed.

    All of that is copied before the site is touched. The rest is renames, which can be undone.
    """
    changes = [
        (source, target)
        for source, target in _differences(new, site)
        if source or not (keeps_stale or (target.parent == site and is_owners(target)))
    ]
    # Pages change after their new assets have come, and before their old ones go.
    changes.sort(key=lambda change: (not change[0], change[1].exists()))
    renames = []
    for number, (source, target) in enumerate(changes):
        if lexists(target):
            renames.append((target, scratch / f"{number}.old"))
        if source:
            _copy(source, copy := scratch / f"{number}.new")
            renames.append((copy, target))
    with ExitStack() as undoing:
        for origin, goal in renames:
            # Noted first, since Ctrl+C may come between any two lines.
            undoing.callback(_undo, origin, goal)
            origin.replace(goal)
        undoing.pop_all()


def _differences(new: Path, old: Path) -> Iterator[tuple[Path | None, Path]]:
    """Each file or folder to put in the old site, and where. None is for one that has gone."""
    before = {entry.name for entry in old.iterdir()}
    for source in sorted(new.iterdir()):
        target = old / source.name
        if source.name not in before:
            yield source, target
        elif _is_folder(source) and _is_folder(target):
            yield from _differences(source, target)
        elif not (target.is_file() and source.is_file() and _are_alike(source, target)):
            yield source, target
    after = {entry.name for entry in new.iterdir()}
    # A disk that ignores case finds an old entry by its new spelling, so it is replaced above.
    respelt = {_spelling(name) for name in after - before if lexists(old / name)}
    yield from ((None, old / name) for name in before - after if _spelling(name) not in respelt)


def _spelling(name: str) -> str:
    return normalize("NFC", name).casefold()


def _are_alike(one: Path, other: Path) -> bool:
    return one.stat().st_size == other.stat().st_size and one.read_bytes() == other.read_bytes()


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _copy(source: Path, target: Path) -> None:
    if _is_folder(source):
        target.mkdir()
        for entry in source.iterdir():
            _copy(entry, target / entry.name)
    else:
        shutil.copyfile(source, target, follow_symlinks=False)


def _undo(origin: Path, goal: Path) -> None:
    if not lexists(origin):
        goal.replace(origin)
