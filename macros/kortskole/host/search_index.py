"""One search index for each language, in that language's folder.

This leans on the shape of the entries that Material's search plugin makes. `web/search/` reads it.
"""

import json
from collections.abc import Iterator, Mapping
from html import escape
from itertools import chain
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from mkdocs.config.defaults import MkDocsConfig

from kortskole.project.model import Project
from kortskole.project.pages.names import MANUAL
from kortskole.site.other_names import all_names

Entry = dict[str, Any]

INDEX = "search/index.json"
_THEMES_INDEX = "search/search_index.json"
"""The theme fetches it with every page, so it only says where the index is."""
_SEPARATOR = r"[\s\-,.:;!?()“”«»]+"
"""The theme parts the words of an `h` query by it, to mark them in a page."""
_SIGNPOST_BOOST = 0.5


class Search:
    """It keeps each page's entries, so that one page can be indexed again."""

    def __init__(self, config: MkDocsConfig) -> None:
        plugin: Any = config.plugins.get("material/search")
        self._plugin = plugin if plugin and plugin.config.enabled else None
        self._entries: dict[str, dict[str, list[Entry]]] = {}

    def take(self, language: str, name: str) -> None:
        """Take over what the plugin has just made of this page."""
        if self._plugin:
            made = self._plugin.search_index.entries
            self._entries.setdefault(language, {})[name] = made[:]
            made.clear()

    def write(self, site: Path, project: Project) -> None:
        """The theme points each page at its own language's index."""
        for language, pages in self._entries.items():
            docs = list(_entries(pages, project, language))
            home = project.home(language)
            indexes = {
                INDEX: {"config": _config(project, language), "docs": docs},
                _THEMES_INDEX: {"config": {"separator": _SEPARATOR, "home": home}, "docs": []},
            }
            for name, index in indexes.items():
                file = site / home / name
                file.parent.mkdir(parents=True, exist_ok=True)
                text = json.dumps(index, ensure_ascii=False, separators=(",", ":"), default=str)
                file.write_text(text, "utf-8")


def _config(project: Project, language: str) -> dict[str, object]:
    """The `Config` type in `web/search/ranking.js`."""

    def groups(key: str) -> list[list[str]]:
        text = project.texts.catalogue(language)[f"site.search.{key}"]
        parted = ([word.strip() for word in group.split(",")] for group in text.split(";"))
        return [words for group in parted if (words := list(filter(None, group)))]

    lists = {key: list(chain(*groups(key))) for key in ("endings", "fillers", "same")}
    lists["fillers"] += project.texts.for_pages(language)["search_rules"].split()
    others = [
        {"home": project.home(other), "language": other, "pointer": _pointer(project, other)}
        for other in project.languages
        if other != language
    ]
    return {
        "words": lists | {key: groups(key) for key in ("ranks", "synonyms")},
        "games": all_names(project),
        "others": others,
    }


def _pointer(project: Project, language: str) -> str:
    """The English text names English, so it cannot stand in."""
    own = project.texts.written(language).get("site.search.pointer")
    return own or project.texts.for_pages(language)["read_in_language"]


def _entries(pages: Mapping[str, list[Entry]], project: Project, language: str) -> Iterator[Entry]:
    """The `Entry` type in `web/search/ranking.js`. Locations start at the language's home page."""
    home = project.home(language)
    entries = {
        each["location"].removeprefix(home): each for page in pages.values() for each in page
    }
    questions = {question.address: question for question in project.faq}
    games = {game.name for game in project.games}
    outlines = {unquote(page.address): page for page in project.pages[language].values()}
    for location, entry in entries.items():
        address, _, section = location.partition("#")
        question, page = questions.get(address), outlines.get(unquote(address))
        if address.startswith(f"{MANUAL}/") or (section and (question or (page and page.courses))):
            continue
        found = {key: value for key, value in entry.items() if key != "tags"}
        found["location"] = location
        if (game := question.game if question else address.partition("/")[0]) in games:
            found["game"] = game
        if section:
            # The home page's sections only lead on to other pages.
            yield found if address else {"boost": _SIGNPOST_BOOST, **found}
            continue
        meta = project.page_files[page.file].meta if page else {}
        found["keywords"] = " ".join(map(str, entry.get("tags", ())))
        # Results are HTML, but a page with no heading is listed under its title as it was typed.
        if entry["title"] == str(meta.get("title")):
            found["title"] = escape(entry["title"], quote=False)
        if question:
            # Its result shows the answer, and none of the proof's moves.
            found["text"] = _paragraph(question.answer[language])
        elif page and page.courses:
            # Their text is buttons, and a note for browsers with no scripts.
            found["text"] = _paragraph(str(meta.get("description") or ""))
        elif address == f"{game}/" and game in games:
            # Whoever types just a game's name wants its rules, not one of its many questions.
            found["keywords"] += f" {project.texts.for_pages(language)['search_rules']}"
            found["isRuleBook"] = True
        yield found


def _paragraph(text: str) -> str:
    return f"<p>{escape(text, quote=False)}</p>"
