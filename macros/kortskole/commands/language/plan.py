"""What starting a language works from, and making its changes, all of them or none."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from cardrules.core.fields import InputError
from kortskole.files.messages import ENGLISH, shipped_catalogue
from kortskole.files.problems import Problem, ProblemsError, problem_at
from kortskole.jobs import disk
from kortskole.jobs.memo import Memo
from kortskole.project.model import Project
from kortskole.project.pages.names import HOMES
from kortskole.project.reading import Sources, survey
from kortskole.project.texts.kinship import base_language


@dataclass(frozen=True)
class Job:
    code: str
    kept: Sequence[str]
    """The site's languages before this one."""
    project: Project
    """Its languages are those to copy from, the best first."""
    ours: str | None
    """The language of ours that this one is, or is a form of."""

    @staticmethod
    def of(sources: Sources, code: str) -> "Job":
        """Raises ProblemsError."""
        kept, base = sources.languages, base_language(code)

        def with_pages(languages: Sequence[str]) -> list[str]:
            ranked = sorted(languages, key=lambda each: (each != base, each != ENGLISH))
            homes = ((each, sources.docs / each / home) for each in ranked for home in HOMES)
            return list(dict.fromkeys(each for each, home in homes if home.is_file()))

        # The files of a language that is not kept are not checked, and may be out of date.
        if others := [each for each in kept if each != code]:
            originals = with_pages(others)
        else:
            known = sources.settings.additions.texts.languages
            originals = with_pages([each for each in known if each != code])[:1] or with_pages(kept)
        if not originals:
            home = sources.docs / (others or kept)[0] / HOMES[0]
            raise ProblemsError([problem_at(home, None, "no_home_page")])
        project, _ = survey(replace(sources, languages=originals), Memo())
        return Job(code, kept, project, base if shipped_catalogue(base) else None)

    @property
    def source(self) -> str:
        return self.project.languages[0]

    def is_foreign(self, language: str) -> bool:
        """Whether a copy from that language is left to translate."""
        return base_language(language) != base_language(self.code)


@dataclass(frozen=True)
class Change:
    file: Path
    content: bytes
    before: bytes | None = None
    """None for a new file."""
    texts: int = 0
    is_copy: bool = False
    """Whether it brings something to translate."""
    remark: InputError | None = None

    def obstacle(self) -> Problem | None:
        """Something that stands where a new file or its folder must go."""
        if self.before is not None:
            return None
        taken = next(each for each in (self.file, *self.file.parents) if os.path.lexists(each))
        is_free = taken != self.file and taken.is_dir()
        return None if is_free else problem_at(taken, None, "in_the_way")


def carry_out(changes: Sequence[Change]) -> None:
    begun: list[tuple[Change, list[Path]]] = []
    try:
        for change in changes:
            begun.append((change, [each for each in change.file.parents if not each.exists()]))
            _write(change.file, change.content)
    except BaseException:
        # Backwards, and no further than it can, so that what is left is a sound beginning.
        with suppress(OSError, disk.DiskFullError):
            for change, new_folders in reversed(begun):
                _undo(change, new_folders)
        raise


def _undo(change: Change, new_folders: Sequence[Path]) -> None:
    if change.before is None:
        change.file.unlink(missing_ok=True)
        for folder in filter(Path.exists, new_folders):
            folder.rmdir()
    elif change.file.read_bytes() != change.before:
        _write(change.file, change.before)


def _write(file: Path, content: bytes) -> None:
    """A link stays a link, and a file keeps its permissions."""
    mode = file.stat().st_mode if file.exists() else None
    disk.write_whole(file.resolve(), content)
    if mode is not None and file.stat().st_mode != mode:
        file.chmod(mode)
