"""Starting another language in a project, or adding what one has come to lack."""

from collections.abc import Iterator
from pathlib import Path

from cardrules.core.fields import InputError
from kortskole.commands.language.catalogues import catalogue_changes
from kortskole.commands.language.codes import read_code
from kortskole.commands.language.lessons import lesson_changes
from kortskole.commands.language.listing import settings_changes
from kortskole.commands.language.pages import misfits, page_changes
from kortskole.commands.language.plan import Change, Job, carry_out
from kortskole.commands.starter import MADE
from kortskole.files.problems import ProblemsError
from kortskole.host import runner
from kortskole.project.settings import open_project

__all__ = ["add_language", "read_code"]


def add_language(root: Path, code: str) -> list[str]:
    """Gives the lines to tell. Raises ProblemsError before anything is written."""
    settings = open_project(root, coming=code)
    with settings.additions.blaming():
        job = Job.of(runner.sources(root, settings), code)
        # In this order the site is sound after every file, even if the command is killed.
        parts = {
            "catalogues": list(catalogue_changes(job)),
            "pages": list(page_changes(job)),
            "lessons": list(lesson_changes(job)),
            "settings": list(settings_changes(job)),
        }
        changes = [change for part in parts.values() for change in part]
        if blocked := [problem for change in changes if (problem := change.obstacle())]:
            raise ProblemsError(dict.fromkeys(blocked))
        stale = misfits(job)
    carry_out(changes)
    report = list(_report(job, parts))
    if stale:
        report.append(InputError("pages_out_of_step", files=stale, first=job.kept[0]))
    return [settings.additions.texts.explain(each) for each in report]


def _report(job: Job, parts: dict[str, list[Change]]) -> Iterator[InputError]:
    root, code = job.project.settings.root, job.code
    changes = [change for part in parts.values() for change in part]
    if not changes:
        yield InputError("language_is_whole", language=code)
        return
    places = {
        "catalogues": job.project.texts.folder / code,
        "pages": job.project.docs / code,
        "lessons": job.project.tutorials,
    }
    for name, part in parts.items():
        if part:
            facts = {"files": len(part), "texts": sum(change.texts for change in part)}
            place = places.get(name, part[0].file)
            yield InputError(f"added_{name}", language=code, place=place, **facts)
    yield from (change.remark for change in changes if change.remark)
    yield InputError("nothing_overwritten")
    is_copy = any(change.is_copy for change in changes)
    yield InputError("translate_next" if is_copy else "nothing_to_translate", language=code)
    if parts["settings"] and (root / MADE).is_dir():
        yield InputError("refresh_next", language=code)
