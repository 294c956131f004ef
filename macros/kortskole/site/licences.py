"""The notices of all that a built site ships, on a page in each language."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

from kortskole.project.model import Project
from kortskole.site.packing import pyodide
from kortskole.site.rendering import TEMPLATES

PAGE = "licences.html"
_NOTICES = Path(__file__).parent / "notices"
"""The texts that come with neither the Pyodide package nor the theme's."""
_IN_PYODIDE = {
    "CPython": "cpython",
    "CPython: parts by others": "cpython-parts",
    "Emscripten": "emscripten",
    "musl": "musl",
    "bzip2": "bzip2",
    "Expat": "expat",
    "HACL*": "hacl",
    "libffi": "libffi",
    "mimalloc": "mimalloc",
    "mpdecimal": "mpdecimal",
    "zlib": "zlib",
    "Zstandard": "zstd",
}


@dataclass(frozen=True)
class Notice:
    name: str
    text: str
    source: str = ""
    """Where its source code is, if its licence asks that to be said."""


def write_licences(site: Path, project: Project, name: str, of_theme: Iterable[Notice]) -> None:
    notices = list(_notices(of_theme))
    for language in project.languages:
        words = {
            key: project.texts.say(language, key)
            for key in ("licences", "licences_intro", "source")
        }
        html = TEMPLATES.get_template(PAGE).render(
            language=language,
            name=name,
            texts=project.texts.for_pages(language) | words,
            notices=notices,
        )
        (site / project.home(language) / PAGE).write_text(html, "utf-8")


def link(project: Project, language: str) -> dict[str, str]:
    """For a page's footer. The address is relative to the site's root."""
    return {
        "address": project.home(language) + PAGE,
        "title": project.texts.say(language, "licences"),
    }


def _notices(of_theme: Iterable[Notice]) -> Iterator[Notice]:
    yield Notice("Kortskole", distribution("kortskole").read_text("licenses/LICENSE") or "")
    yield Notice("Pyodide", notice_text("mpl"), "https://github.com/pyodide/pyodide")
    yield Notice("hiwire", notice_text("mpl"), "https://github.com/hoodmane/hiwire")
    yield from (Notice(name, notice_text(file)) for name, file in _IN_PYODIDE.items())
    yield from of_theme
    yield Notice("uqr", pyodide.qr_licence())


def notice_text(name: str) -> str:
    return (_NOTICES / f"{name}.txt").read_text("utf-8")
