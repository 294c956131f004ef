"""Finding dead links and anchors in built pages, whether Markdown or raw HTML made them."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path
from unicodedata import normalize
from urllib.parse import unquote, urlsplit

from cardrules.core.fields import InputError
from kortskole.files.problems import Problem, problem_at
from kortskole.project.pages.outline import Outline
from kortskole.project.pages.prose import shown_prose

_ADDED_LATE = re.compile(r"(^|/)assets/|\.(html|json|txt|webmanifest|xml)$")


class BuiltPage(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.ids: set[str] = set()
        self.links: dict[str, int] = {}
        """Each with its line."""
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name == "id":
                self.ids.add(value)
            elif value and name in ("href", "src"):
                self.links.setdefault(value, self.getpos()[0])


@dataclass(frozen=True)
class BuiltSite:
    """Files and pages go by their path in the site."""

    folder: Path
    url: str
    files: Collection[str]
    pages: Mapping[str, BuiltPage]
    sources: Mapping[str, Outline]
    """The Markdown page behind a built one, since that is the one to mend."""
    unfinished: Collection[str]
    """The pages that lack some of their ids, for a fault or an idle macro."""
    has_assets: bool
    unseen_ids: Collection[str] = ()
    """Those that any page may get from a template that has not been run."""

    def dead_links(self) -> Iterator[Problem]:
        for name, page in self.pages.items():
            source = self.sources.get(name)
            for link, line in page.links.items():
                if fault := self._fault(name, link):
                    place = (source and _origin(link, source)) or (self.folder / name, line)
                    yield Problem.of(*place, fault)
            if source and name not in self.unfinished:
                for anchor, line in source.ids():
                    if anchor not in page.ids:
                        yield problem_at(source.file, line, "not_built", value=anchor)

    def _fault(self, name: str, link: str) -> InputError | None:
        try:
            scheme, host, path, _, anchor = urlsplit(link)
        except ValueError:
            return InputError("dead_link", page=name, value=link)
        if scheme or host:
            return None
        # Only a page with no source, such as the 404 page, has to know where the site is.
        if path.startswith("/") and name in self.sources:
            return InputError("absolute_link", page=name, value=link)
        target = self._target(name, unquote(path))
        if target not in self.files:
            return self._missing(name, link, target)
        page = self.pages.get(target)
        if anchor and page and unquote(anchor) not in page.ids:
            known = [f"{link.partition('#')[0]}#{each}" for each in sorted(page.ids)]
            if target not in self.unfinished and unquote(anchor) not in self.unseen_ids:
                return InputError("dead_link", page=name, value=link, known=known)
        return None

    def _target(self, name: str, path: str) -> str:
        """It begins with `..` or `/` if it is outside the site."""
        if not path:
            return name
        if path.startswith("/"):
            target = path.removeprefix(urlsplit(self.url).path.rstrip("/") + "/")
        else:
            target = posixpath.join(posixpath.dirname(name), path)
        index = posixpath.normpath(posixpath.join(target, "index.html"))
        return index if index in self.files else posixpath.normpath(target)

    def _missing(self, name: str, link: str, target: str) -> InputError | None:
        if not self.has_assets and _ADDED_LATE.search(target):
            return None
        composed = normalize("NFC", target)
        if any(
            normalize("NFC", each) in (composed, f"{composed}/index.html") for each in self.files
        ):
            return InputError("spelt_otherwise", value=unquote(link))
        known = self._neighbours(name) if urlsplit(link).path.endswith(".md") else ()
        # In raw HTML the name of a page's source leads nowhere, however well it is spelt.
        known = () if link in known else known
        return InputError("dead_link", page=name, value=unquote(link), known=known)

    def _neighbours(self, name: str) -> list[str]:
        """The pages that a link in Markdown could name from here."""
        start = posixpath.dirname(source.name) if (source := self.sources.get(name)) else ""
        return sorted(
            {posixpath.relpath(each.name, start or ".") for each in self.sources.values()}
        )


def _origin(link: str, source: Outline) -> tuple[Path, int]:
    """The line where the link was written. Markdown's paths are rewritten, so its end will do."""
    lines = shown_prose(source.text).split("\n")
    end = f"#{link.partition('#')[2]}" if "#" in link else link.rstrip("/").rpartition("/")[2]
    whole = (f'"{link}"', f"({link})", f'({link} "', link)
    for text in filter(None, (*whole, unquote(link), end, unquote(end))):
        for number, line in enumerate(lines, start=1):
            if text in line:
                return source.file, number
    return source.file, 1
