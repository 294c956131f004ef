"""Giving a language the pages that the kept games need, and the pictures beside them."""

import os
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from cardrules.core.fields import InputError
from cardrules.core.registry import SHIPPED
from kortskole.checks.completeness import untranslated_pages
from kortskole.commands.language.plan import Change, Job
from kortskole.commands.starter.sample import sample_files
from kortskole.files.finding import authors_files, page_files
from kortskole.files.problems import ProblemsError
from kortskole.files.text import tidied
from kortskole.jobs.memo import Memo
from kortskole.project.pages.names import MANUAL
from kortskole.project.pages.selection import game_of_path, games_of_page
from kortskole.project.pages.source import PageFile, read_page_file
from kortskole.project.reading import Sources, survey

_FRAME = re.compile(r"\{[{%#][^{}]*|\]\([^()]*")
"""Macros, ids and links."""
_PAGE_LINK = re.compile(rb"(\]\(|\]: +)([^\s():#]+\.md)\b")
_WORDED = ("title", "description", "tags")


def page_changes(job: Job) -> Iterator[Change]:
    """Raises ProblemsError."""
    project = job.project
    ours = dict(sample_files()) if job.ours else {}
    for name, (language, original) in _originals(job).items():
        if os.path.lexists(file := project.docs / job.code / name):
            continue
        page = project.page_files.get(original)
        if page and page.problems:
            raise ProblemsError(page.problems)
        model, translated = (ours.get(f"docs/{each}/{name}") for each in (language, job.ours))
        is_foreign = bool(page) and job.is_foreign(language)
        if not (page and is_foreign and model and translated) or _is_namesake(job, name, model):
            yield Change(file, _copy(job, language, name), is_copy=is_foreign)
        elif _frame(page) != _frame(as_shipped := read_page_file(model)):
            remark = InputError("page_rebuilt", file=file, original=original)
            yield Change(file, _copy(job, language, name), is_copy=True, remark=remark)
        elif _words(page) != _words(as_shipped):
            remark = InputError("page_reworded", file=file, original=original)
            yield Change(file, translated.read_bytes(), is_copy=True, remark=remark)
        else:
            yield Change(file, translated.read_bytes())


def misfits(job: Job) -> list[Path]:
    """The language's pages that the first lacks or has other sections in, as old ones may."""
    old, first = job.project, job.kept[0]
    if first == job.code or not (old.docs / job.code).is_dir():
        return []
    sources = Sources(
        old.docs, old.tutorials, [first, job.code], old.settings, old.vocabulary.variables
    )
    faults = untranslated_pages(survey(sources, Memo())[0], first, job.code)
    return sorted({each.file for each in faults if each.file.is_relative_to(old.docs / job.code)})


def _is_namesake(job: Job, name: str, model: Path) -> bool:
    """Whether our page of this name is for a game that the project does not have from us."""
    foreign = job.project.texts.replaced | job.project.settings.unused_games
    return not foreign.isdisjoint(games_of_page(SHIPPED, name, read_page_file(model)))


def _copy(job: Job, language: str, name: str) -> bytes:
    """The manual is not copied, so a link to it becomes the address of the one that there is."""
    pages, content = job.project.pages[language], (job.project.docs / language / name).read_bytes()
    if name not in pages or language not in job.kept:
        return content
    home, own_home = ("" if each == job.kept[0] else f"{each}/" for each in (language, job.code))
    to_root = "../" * f"{own_home}{pages[name].address}".count("/")

    def relinked(link: re.Match[bytes]) -> bytes:
        path = posixpath.join(posixpath.dirname(name), unquote(link[2]))
        target = pages.get(posixpath.normpath(path))
        if not target or target.folder != MANUAL:
            return link[0]
        return link[1] + f"{to_root}{home}{target.address}".encode()

    return _PAGE_LINK.sub(relinked, content)


def _originals(job: Job) -> dict[str, tuple[str, Path]]:
    """By name, the language and file to copy."""
    project, found = job.project, dict[str, tuple[str, Path]]()
    for language in project.languages:
        folder = project.docs / language
        pages = set(page_files(folder))
        for file in filter(Path.is_file, authors_files(folder, ("",))):
            name = file.relative_to(folder).as_posix()
            if file in pages:
                is_kept = file in project.page_files
            else:
                is_kept = game_of_path(name) not in project.left_out.games
            if is_kept and not name.startswith(f"{MANUAL}/") and _is_wanted(job, name, file):
                found.setdefault(name, (language, file))
    return found


def _is_wanted(job: Job, name: str, file: Path) -> bool:
    """A site's only language need not mirror another, so it gets just the games that it lacks."""
    project, folder = job.project, job.project.docs / job.code
    if job.source in job.kept or not folder.is_dir():
        return True
    page = project.page_files.get(file)
    games = games_of_page(project.additions.games, name, page) if page else {game_of_path(name)}
    return any(not (folder / game).is_dir() for game in games & {*project.settings.kept_games})


def _frame(page: PageFile) -> object:
    """What a translation must share with its original."""
    facts = {key: value for key, value in page.meta.items() if key not in _WORDED}
    return facts, [part.split() for part in _FRAME.findall(tidied(page.body))]


def _words(page: PageFile) -> object:
    return page.meta, tidied(page.body).split()
