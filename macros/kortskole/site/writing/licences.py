"""The notices of all that a built site ships, on a page in each language."""

from collections.abc import Collection, Iterator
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
_IN_THEME = (
    "clipboard",
    "escape-html",
    "focus-visible",
    "lunr",
    "material-design-color",
    "rxjs",
    "tiny-emitter",
    "tslib",
)
_WORD_SPLITTERS = {"tinyseg.js": {"ja", "jp"}, "wordcut.js": {"hi", "th"}}


@dataclass(frozen=True)
class Notice:
    name: str
    text: str
    source: str = ""
    """Where its source code is, if its licence asks that to be said."""


def write_licences(site: Path, project: Project, name: str) -> None:
    notices = list(_notices())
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


def unused_theme_files(search_languages: Collection[str]) -> list[str]:
    """Large scripts under licences of their own, which the search loads for a few languages."""
    unused = (name for name, users in _WORD_SPLITTERS.items() if users.isdisjoint(search_languages))
    return [f"assets/javascripts/lunr/{name}" for name in unused]


def _notices() -> Iterator[Notice]:
    theme = distribution("mkdocs-material")
    icons = Path(str(theme.locate_file("material/templates/.icons")))
    yield Notice("Kortskole", distribution("kortskole").read_text("licenses/LICENSE") or "")
    yield Notice("Pyodide", _text("mpl"), "https://github.com/pyodide/pyodide")
    yield Notice("hiwire", _text("mpl"), "https://github.com/hoodmane/hiwire")
    yield from (Notice(name, _text(file)) for name, file in _IN_PYODIDE.items())
    yield Notice("Material for MkDocs", theme.read_text("licenses/LICENSE") or "")
    material_icons = (icons / "material" / "LICENSE").read_text("utf-8")
    yield Notice("Material Design Icons", f"{material_icons}\n{_text('apache')}")
    yield Notice("Octicons", (icons / "octicons" / "LICENSE").read_text("utf-8"))
    yield Notice("Font Awesome", (icons / "fontawesome" / "LICENSE.txt").read_text("utf-8"))
    yield from (Notice(name, _text(name)) for name in _IN_THEME)
    source = "https://github.com/MihaiValentin/lunr-languages"
    yield Notice("lunr-languages", _text("lunr-languages"), source)
    yield Notice("uqr", pyodide.qr_licence())


def _text(name: str) -> str:
    return (_NOTICES / f"{name}.txt").read_text("utf-8")
