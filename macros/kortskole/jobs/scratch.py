"""Folders that builds work in side by side, and clearing up after a build that was killed."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

_MARK = "in-use"
_ABANDONED_AFTER = 3600
"""Seconds. It decides only where no lock can tell."""


class Scratch:
    """A new folder, which is locked until it is removed or its process ends."""

    def __init__(self, parent: Path, prefix: str) -> None:
        self.path = Path(mkdtemp(prefix=prefix, dir=parent))
        with ExitStack() as held:
            held.callback(shutil.rmtree, self.path, ignore_errors=True)
            held.enter_context(locked(self.path))
            (self.path / _MARK).touch()
            self._held = held.pop_all()

    @property
    def is_intact(self) -> bool:
        """Not if it has been removed meanwhile, even though a later write has made it again."""
        return (self.path / _MARK).exists()

    def remove(self) -> None:
        self._held.close()

    def __enter__(self) -> Path:
        return self.path

    def __exit__(self, *_: object) -> None:
        self.remove()


def abandoned(parent: Path, prefix: str) -> Iterator[Path]:
    """The scratch folders that no living build has."""
    for folder in sorted(parent.glob(f"{prefix}*")):
        with suppress(OSError), locked(folder, waits=False) as is_locked:
            is_old = time.time() - folder.stat().st_mtime > _ABANDONED_AFTER
            if is_old or (is_locked and (folder / _MARK).exists()):
                yield folder


def sweep(parent: Path, prefix: str) -> None:
    for folder in abandoned(parent, prefix):
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def locked(folder: Path, *, waits: bool = True) -> Iterator[bool]:
    """Keep other builds out. It gives False where folders have no locks, as on Windows.

    Raises BlockingIOError if another has the lock, and it is not to wait.
    """
    with ExitStack() as held:
        is_locked = False
        if sys.platform != "win32":
            import fcntl

            try:
                handle = os.open(folder, os.O_RDONLY)
                held.callback(os.close, handle)
                fcntl.flock(handle, fcntl.LOCK_EX | (0 if waits else fcntl.LOCK_NB))
                is_locked = True
            except BlockingIOError:
                raise
            except OSError:
                pass
        yield is_locked
