"""Finding dead links and anchors in the built HTML. MkDocs sees only those in Markdown."""

from collections.abc import Callable, Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from kortskole.problems import Problem, problem_at


class _Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.ids: set[str] = set()
        self.links: dict[str, int] = {}
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name == "id":
                self.ids.add(value)
            elif value and name in ("href", "src"):
                self.links.setdefault(value, self.getpos()[0])


def dead_links(
    site: Path, site_url: str, source_of: Callable[[str], Path | None]
) -> Iterator[Problem]:
    """`source_of` gives the Markdown file behind a built page, which is the one to mend."""
    pages = {
        file.relative_to(site).as_posix(): _Page(file.read_text("utf-8"))
        for file in sorted(site.rglob("*.html"))
    }
    root = urlsplit(site_url).path.rstrip("/") + "/"
    for name, page in pages.items():
        for link, line in page.links.items():
            if urlsplit(link).scheme or urlsplit(link).netloc:
                continue
            # A made-up folder above the root catches a link that climbs out of the site.
            base = root if link.startswith("/") else "/outside/site/"
            target = urlsplit(urljoin(base + name, link))
            path = unquote(target.path).removeprefix(base)
            if path.startswith("/") or not _exists(site, pages, path, unquote(target.fragment)):
                file, line = _origin(link, source_of(name)) or (site / name, line)
                yield problem_at(file, line, "dead_link", page=name, value=link)


def _exists(site: Path, pages: dict[str, _Page], path: str, fragment: str) -> bool:
    file = site / path / "index.html" if (site / path).is_dir() else site / path
    page = pages.get(file.relative_to(site).as_posix())
    return file.is_file() and (not fragment or page is None or fragment in page.ids)


def _origin(link: str, source: Path | None) -> tuple[Path, int] | None:
    """The line where the link was written. MkDocs rewrites paths, so its end is looked for too."""
    lines = source.read_text("utf-8-sig", "replace").splitlines() if source else []
    end = f"#{link.partition('#')[2]}" if "#" in link else link.rstrip("/").rpartition("/")[2]
    for text in filter(None, (link, end)):
        for number, line in enumerate(lines, start=1):
            if source and text in line:
                return source, number
    return None
