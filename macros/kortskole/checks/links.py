"""Finding dead links and anchors in the built HTML, whether Markdown or raw HTML made them."""

from collections.abc import Iterator, Mapping
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from kortskole.files.problems import Problem, problem_at
from kortskole.project.pages.outline import Outline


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


def dead_links(site: Path, site_url: str, sources: Mapping[str, Outline]) -> Iterator[Problem]:
    """`sources` gives the Markdown page behind a built one, since that is the one to mend."""
    pages = {
        file.relative_to(site).as_posix(): _Page(file.read_text("utf-8", "replace"))
        for file in sorted(site.rglob("*.html"))
    }
    root = urlsplit(site_url).path.rstrip("/") + "/"
    for name, page in pages.items():
        source = sources.get(name)
        for link, line in page.links.items():
            # Only a page with no source, such as the 404 page, has to know where the site is.
            if source and link.startswith("/") and not link.startswith("//"):
                code = "absolute_link"
            elif _leads_somewhere(site, pages, name, link, root):
                continue
            else:
                code = "dead_link"
            file, line = _origin(link, source) or (site / name, line)
            yield problem_at(file, line, code, page=name, value=link)
        if source:
            for anchor, line in source.ids():
                if anchor not in page.ids:
                    yield problem_at(source.file, line, "not_built", value=anchor)


def _leads_somewhere(site: Path, pages: dict[str, _Page], name: str, link: str, root: str) -> bool:
    try:
        if urlsplit(link).scheme or urlsplit(link).netloc:
            return True
        # A made-up folder above the root catches a link that climbs out of the site.
        base = root if link.startswith("/") else "/outside/site/"
        target = urlsplit(urljoin(base + name, link))
        path = unquote(target.path).removeprefix(base)
        return not path.startswith("/") and _exists(site, pages, path, unquote(target.fragment))
    except (ValueError, OSError):
        return False


def _exists(site: Path, pages: dict[str, _Page], path: str, fragment: str) -> bool:
    file = site / path / "index.html" if (site / path).is_dir() else site / path
    page = pages.get(file.relative_to(site).as_posix())
    return file.is_file() and (not fragment or page is None or fragment in page.ids)


def _origin(link: str, source: Outline | None) -> tuple[Path, int] | None:
    """The line where the link was written. MkDocs rewrites paths, so its end is looked for too."""
    lines = source.text.split("\n") if source else []
    end = f"#{link.partition('#')[2]}" if "#" in link else link.rstrip("/").rpartition("/")[2]
    for text in filter(None, (link, end)):
        for number, line in enumerate(lines, start=1):
            if source and text in line:
                return source.file, number
    return None
