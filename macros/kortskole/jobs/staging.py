"""Building beside `site/`, so that only a whole, good site ever takes its place."""

import errno
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir

from kortskole.jobs import disk
from kortskole.jobs.scratch import Scratch, abandoned, locked, sweep
from kortskole.jobs.updating import is_owners, update

_PREFIX = ".site-draft-"
_OLD = "old-"


class Draft:
    def __init__(self, site: Path) -> None:
        self.site = site
        self._target = site.resolve()
        with disk.writing_to(self._target.parent):
            self._target.parent.mkdir(parents=True, exist_ok=True)
            self._clear_up()
            try:
                self._scratch = Scratch(self._target.parent, _PREFIX)
            except OSError:
                sweep(temporary := Path(gettempdir()), _PREFIX)
                self._scratch = Scratch(temporary, _PREFIX)
            self.folder = self._scratch.path / "new"
            self.folder.mkdir()

    @property
    def place(self) -> Path:
        """The folder that the draft is made in."""
        return self._scratch.path.parent

    def publish(self, *, keeps_stale: bool = False) -> None:
        """Hidden files in the old site stay, as MkDocs lets them."""
        if not self._scratch.is_intact:
            raise OSError(errno.ENOENT, "it was removed during the build", str(self._scratch.path))
        with disk.writing_to(self.site):
            if keeps_stale or not self._swapped():
                self._target.mkdir(exist_ok=True)
                with locked(self._target), Scratch(self._target, _PREFIX) as scratch:
                    update(self._target, self.folder, scratch, keeps_stale=keeps_stale)
        self.discard()

    def discard(self) -> None:
        self._scratch.remove()

    def _swapped(self) -> bool:
        """A mount point cannot be renamed, nor on Windows a folder that is in use."""
        old = self._scratch.path / f"{_OLD}{self._target.name}"
        with suppress(OSError), locked(self._target):
            try:
                if self._target.exists():
                    # What may be the only copy of something, such as `.git`, is never moved.
                    if any(map(is_owners, self._target.iterdir())):
                        return False
                    shutil.copymode(self._target, self.folder)
                    self._target.rename(old)
                self.folder.rename(self._target)
                return True
            finally:
                if old.exists() and not self._target.exists():
                    old.rename(self._target)
        return False

    def _clear_up(self) -> None:
        for draft in abandoned(self._target.parent, _PREFIX):
            # Its build was killed between the two renames of a swap.
            for old in draft.glob(f"{_OLD}*") if (draft / "new").exists() else ():
                with suppress(OSError):
                    old.rename(draft.with_name(old.name.removeprefix(_OLD)))
            shutil.rmtree(draft, ignore_errors=True)
        sweep(self._target, _PREFIX)
