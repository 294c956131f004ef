"""Finding dead links in the pages' sources, so that they need not wait for a build.

It names only what is surely dead. `links.py` has the last word, on the built pages.
"""

import posixpath
import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from pathlib import Path
from urllib.parse import unquote, urlsplit

from cardrules.core.fields import MOST_FAULTS, InputError
from kortskole.files.explaining import explain
from kortskole.files.problems import Problem
from kortskole.project.model import Project
from kortskole.project.pages.outline import Outline
from kortskole.project.pages.prose import shown_prose

_LINK = re.compile(
    r"""(?<!\\)\]\((?P<inline>[^\s()<>]{1,500})(?:\ +"[^"\n]{0,500}")?\)
    | ^\ {0,3}\[[^\]^\n]{1,500}\]:\ +(?P<defined>[^\s<>]{1,500})$
    | \ (?:href|src)="(?P<raw>[^"\n]{1,500})"
    """,
    re.VERBOSE | re.MULTILINE,
)
_PLAIN_ANCHOR = re.compile(r"[a-z0-9-]+")
_GENERATED = re.compile(r"(^|/)assets/|\.(html|json|txt|webmanifest|xml)$")
_MAKES_IDS = re.compile(
    r"\{%-? *(for|include|call|macro)\b|\{\{ *(?!scenarios|cards|house_rule|lesson_path)\w+\("
)


def dead_written_links(project: Project) -> Iterator[Problem]:
    site = _Site(project)
    for language, pages in project.pages.items():
        for page in pages.values():
            yield from islice(_dead_on(site, language, page), MOST_FAULTS)


def _dead_on(site: "_Site", language: str, page: Outline) -> Iterator[Problem]:
    for line, link, is_raw in _links(page):
        try:
            site.follow(link, language, page, is_raw)
        except InputError as error:
            yield Problem(page.file, line, explain(error))


def _links(page: Outline) -> Iterator[tuple[int, str, bool]]:
    """Each link's line and target, and whether it is written in HTML."""
    for number, line in enumerate(shown_prose(page.text).split("\n"), start=1):
        for match in _LINK.finditer(line):
            if "{" not in (link := match[match.lastgroup or 0]):
                yield number, link, match.lastgroup == "raw"


class _Site:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._by_address: Mapping[str, Outline] = {
            posixpath.normpath(project.home(language) + page.address): page
            for language, pages in project.pages.items()
            for page in pages.values()
        }

    def follow(self, link: str, language: str, page: Outline, is_raw: bool) -> None:
        """Raises InputError if the link leads nowhere."""
        try:
            scheme, host, path, _, anchor = urlsplit(link)
        except ValueError:
            raise InputError("dead_written_link", value=link) from None
        if scheme or host:
            return
        if path.startswith("/"):
            raise InputError("absolute_link", value=link)
        # MkDocs takes a Markdown link for a file's name, and else leaves it as an address.
        pages, folder = self._project.pages[language], posixpath.dirname(page.name)
        name = posixpath.normpath(posixpath.join(folder, unquote(path)))
        here = self._project.home(language) + page.address
        address = posixpath.normpath(posixpath.join(here, unquote(path)))
        target = (None if is_raw else pages.get(name)) or self._by_address.get(address)
        if not target and not self._may_be_file(language, name, address):
            names = [] if is_raw else [posixpath.relpath(each, folder or ".") for each in pages]
            raise InputError("dead_written_link", value=link, known=names)
        if target and not _may_have(target, anchor):
            known = [f"{link.partition('#')[0]}#{each}" for each, _ in target.ids()]
            raise InputError("dead_written_link", value=link, known=known)

    def _may_be_file(self, language: str, name: str, address: str) -> bool:
        docs = self._project.docs
        files = (docs / language / name, docs / language / address, docs / address)
        if name.endswith(".md"):
            return name.startswith("..") and _is_file(files[0])
        return bool(_GENERATED.search(address)) or any(map(_is_file, files))


def _may_have(page: Outline, anchor: str) -> bool:
    if not page.is_whole or not _PLAIN_ANCHOR.fullmatch(anchor):
        return True
    possible = _possible_ids(page.text)
    return possible is None or _letters(anchor) in possible or anchor in dict(page.ids())


@lru_cache(maxsize=256)
def _possible_ids(text: str) -> set[str] | None:
    """Their letters only, since a heading's id depends on settings. None if a macro adds some."""
    if _MAKES_IDS.search(text):
        return None
    written = re.findall(r"""(?:\{[^}#\n]{0,100}#|\bid=["']?)([\w-]+)""", text)
    headings = re.findall(r"^[ >]*#+(.*)|^(.+)\n[=-]+$", text, re.MULTILINE)
    titles = (re.sub(r"\]\([^()]*\)|<[^<>]*>|&\w+;", "", "".join(each)) for each in headings)
    return set(map(_letters, (*written, *titles)))


def _letters(text: str) -> str:
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", text).lower())


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False
