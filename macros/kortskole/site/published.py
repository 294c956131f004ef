"""The list of published addresses, which must all go on leading somewhere.

`kortskole addresses` adds the new ones to it.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from cardrules.fields import InputError
from kortskole.lessons.library import authors_files, lesson_files
from kortskole.problems import Problem, ProblemsError, explain, problem_at
from kortskole.site.outline import Outline, read_outline
from kortskole.site.project import Project
from kortskole.text_file import read_text

FILE_NAME = "published.txt"
SCENARIO = "?scenario="
_ADDRESS = r"/(?:\w[\w.-]*/)*(?:#[\w-]+)?|\?scenario=[\w-]+"
_LINE = re.compile(rf"(?P<old>{_ADDRESS})(?:\s*->\s*(?P<new>{_ADDRESS}))?")
_HEADER = """\
# Every address that has been published, in all languages. Never remove a line.
# When one moves, say where to:  /old/ -> /new/
# To add the new ones:           kortskole addresses
"""


@dataclass(frozen=True)
class Entry:
    line: int
    target: str | None


def check_published(file: Path, project: Project) -> dict[str, str]:
    """Where each address that has moved now leads. Raises ProblemsError if one leads nowhere."""
    if not file.exists():
        return {}
    entries = _read(file)
    present = _addresses((pages.values() for pages in project.pages.values()), project.files)
    moved, problems = {}, []
    for address, entry in entries.items():
        try:
            if (now := _follow(address, entries, present)) != address:
                moved[address] = now
        except InputError as error:
            problems.append(Problem(file, entry.line, explain(error)))
    if problems:
        raise ProblemsError(problems)
    return moved


def unlisted(root: Path) -> list[str]:
    """The addresses that a project has and its list lacks. No lesson is proved, so it is quick."""
    file = root / FILE_NAME
    folders = (folder for folder in (root / "docs").iterdir() if folder.is_dir())
    languages = [
        [read_outline(page, folder) for page in authors_files(folder, (".md",))]
        for folder in folders
    ]
    scenarios = (lesson.stem for lesson in lesson_files(root / "tutorials"))
    present = _addresses(filter(None, languages), scenarios)
    return sorted(present.difference(_read(file) if file.exists() else ()))


def _addresses(languages: Iterable[Iterable[Outline]], scenarios: Iterable[str]) -> set[str]:
    """Only what every language has, which leaves the manual out."""
    each = [
        {
            f"/{page.address}#{section.anchor}".removesuffix("#")
            for page in pages
            for section in page.sections
        }
        for pages in languages
    ]
    shared = set.intersection(*each) if each else set()
    return shared | {SCENARIO + name for name in scenarios}


def _read(file: Path) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    problems = []
    for number, text in enumerate(map(str.strip, read_text(file).split("\n")), start=1):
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
            entries[old] = Entry(number, match["new"])
    if problems:
        raise ProblemsError(problems)
    return entries


def _follow(start: str, entries: Mapping[str, Entry], present: Collection[str]) -> str:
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


def _next(address: str, entries: Mapping[str, Entry]) -> str | None:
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
    kept = read_text(file).rstrip("\n") + "\n" if file.exists() else _HEADER
    if new:
        # The list is replaced only once all of it is written.
        draft = file.with_suffix(".new")
        draft.write_text(kept + "".join(f"{address}\n" for address in new), "utf-8")
        draft.replace(file)
    return len(new)
