"""The list of published addresses, which must all go on leading somewhere.

`kortskole addresses` adds the new ones to it.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cardrules.core.fields import InputError
from kortskole.files.finding import page_files
from kortskole.files.problems import Problem, ProblemsError, problem_at
from kortskole.files.text import read_text
from kortskole.jobs.disk import write_whole
from kortskole.jobs.memo import Memo
from kortskole.project.model import Project
from kortskole.project.pages.names import MANUAL
from kortskole.project.pages.outline import Outline
from kortskole.project.pages.selection import game_of_path
from kortskole.project.reading import Sources, survey
from kortskole.project.settings import open_project

FILE_NAME = "published.txt"
SCENARIO = "?scenario="
_ADDRESS = r"/(?:[\w%][\w.%-]*/)*(?:#[\w-]+)?|\?scenario=[\w-]+"
_LINE = re.compile(rf"(?P<old>{_ADDRESS})(?:\s*->\s*(?P<new>{_ADDRESS}))?")
HEADER = """\
# Every address that has been published, in all languages. Never remove a line.
# When one moves, say where to:  /old/ -> /new/
# To add the new ones:           kortskole addresses
"""


@dataclass(frozen=True)
class Listing:
    line: int
    target: str | None


def check_published(file: Path, project: Project) -> tuple[dict[str, str], list[Problem]]:
    """Where each address that has moved now leads, and those that lead nowhere."""
    entries, problems = _read(file)
    present = _present(project)
    is_left_out = _left_out_test(project)
    # A page that cannot be read has had its own message, and its anchors are unknown.
    pages = (page for pages in project.pages.values() for page in pages.values())
    unread = {f"/{page.address}" for page in pages if not page.is_whole}
    moved = {}
    for address, entry in entries.items():
        try:
            if (now := _follow(address, entries, present)) != address:
                moved[address] = now
        except InputError as error:
            end = str(error.facts["value"])
            is_gone = error.code in ("published_gone", "redirect_to_nothing")
            if not (is_gone and (end.partition("#")[0] in unread or is_left_out(end))):
                problems.append(Problem.of(file, entry.line, error))
    return moved, problems


def unlisted(root: Path) -> list[str]:
    """The addresses that a project has and its list lacks. No lesson is proved, so it is quick."""
    settings, docs = open_project(root), root / "docs"
    languages = settings.languages or [
        folder.name for folder in docs.glob("*/") if page_files(folder)
    ]
    project, _ = survey(Sources(docs, root / "tutorials", languages, settings), Memo())
    entries, problems = _read(root / FILE_NAME)
    if problems:
        raise ProblemsError(settings.additions.worded(problems))
    return sorted(_present(project).difference(entries))


def _present(project: Project) -> set[str]:
    """Only what every language has, and never the manual."""
    each = [_addresses(pages.values()) for pages in project.pages.values()]
    shared = set.intersection(*each) if each else set()
    return shared | {SCENARIO + name for name in project.files}


def _addresses(pages: Iterable[Outline]) -> set[str]:
    return {
        f"/{page.address}{anchor}"
        for page in pages
        if page.folder != MANUAL
        for anchor in ("", *(f"#{section.anchor}" for section in page.sections if section.anchor))
    }


def _left_out_test(project: Project) -> Callable[[str], bool]:
    """Whether an address is missing only because the settings leave its game out."""
    games = project.left_out.games
    with_every_game = cache(lambda: _addresses(project.with_every_game()))

    def is_left_out(address: str) -> bool:
        if address.startswith(SCENARIO):
            name = address.removeprefix(SCENARIO)
            return project.left_out.scenarios.get(name, name.partition("-")[0]) in games
        return game_of_path(address[1:]) in games or address in with_every_game()

    return is_left_out


def _read(file: Path) -> tuple[dict[str, Listing], list[Problem]]:
    entries: dict[str, Listing] = {}
    problems = []
    try:
        lines = read_text(file).split("\n") if file.exists() else []
    except ProblemsError as error:
        return entries, error.problems
    for number, text in enumerate(map(str.strip, lines), start=1):
        if not text or text.startswith("#"):
            continue
        if not (match := _LINE.fullmatch(text)):
            problems.append(problem_at(file, number, "bad_published_line", value=text))
        elif (old := match["old"]) in entries:
            first = entries[old].line
            problems.append(problem_at(file, number, "published_twice", value=old, first=first))
        elif match["new"] and match["new"].startswith(SCENARIO) != old.startswith(SCENARIO):
            problems.append(problem_at(file, number, "redirect_of_other_kind", value=old))
        else:
            entries[old] = Listing(number, match["new"])
    return entries, problems


def _follow(start: str, entries: Mapping[str, Listing], present: Collection[str]) -> str:
    """The end of a chain of redirects."""
    if start in present and entries[start].target:
        raise InputError("redirect_from_present", value=start)
    address, seen = start, set()
    while address not in present:
        if address in seen:
            raise InputError("redirect_loop", value=start)
        seen.add(address)
        if onward := _next(address, entries):
            address = onward
        elif address == start:
            raise InputError("published_gone", value=start, address=start)
        else:
            raise InputError("redirect_to_nothing", value=address, old=start)
    return address


def _next(address: str, entries: Mapping[str, Listing]) -> str | None:
    """An anchor with no redirect of its own goes along with its page."""
    if address in entries and entries[address].target:
        return entries[address].target
    page, mark, anchor = address.partition("#")
    if page in entries and (target := entries[page].target):
        return target if "#" in target else target + mark + anchor
    return None


def add_unlisted(root: Path) -> int:
    """Append the new addresses to the project's list, and give their number."""
    file, new = root / FILE_NAME, unlisted(root)
    kept = read_text(file).rstrip("\n") + "\n" if file.exists() else HEADER
    if new:
        write_whole(file, (kept + "".join(f"{address}\n" for address in new)).encode())
    return len(new)
