"""One search index for each language, in that language's folder.

This leans on the shape of the entries that Material's search plugin makes for lunr.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from mkdocs.config.defaults import MkDocsConfig

from kortskole.project.model import Project
from kortskole.project.pages.names import MANUAL

Entry = dict[str, Any]

INDEX = "search/search_index.json"
_SEPARATOR = r"[\s\-,.:;!?()“”«»]+"
_RULE_BOOK_BOOST = 2
_FIELDS = {
    "title": {"boost": 30},
    "text": {"boost": 1},
    "keywords": {"boost": 30},
    "game": {"boost": 3},
}
"""Material searches every field, but shows only the title, the text and any tags."""


class Search:
    """It keeps each page's entries, so that one page can be indexed again."""

    def __init__(self, config: MkDocsConfig) -> None:
        plugin: Any = config.plugins.get("material/search")
        self._plugin = plugin if plugin and plugin.config.enabled else None
        self._entries: dict[str, dict[str, list[Entry]]] = {}

    @property
    def languages(self) -> Sequence[str]:
        return (self._plugin and self._plugin.config.lang) or ()

    def take(self, language: str, name: str) -> None:
        """Take over what the plugin has just made of this page."""
        if self._plugin:
            made = self._plugin.search_index.entries
            self._entries.setdefault(language, {})[name] = made[:]
            made.clear()

    def write(self, site: Path, project: Project) -> None:
        """The theme points each page at its own language's index."""
        # A query's words are matched as beginnings, which stems and stop words would spoil.
        config = {
            "lang": self.languages,
            "separator": _SEPARATOR,
            "pipeline": [],
            "fields": _FIELDS,
        }
        for language, pages in self._entries.items():
            index = {"config": config, "docs": list(_entries(pages, project, language))}
            file = site / project.home(language) / INDEX
            file.parent.mkdir(parents=True, exist_ok=True)
            text = json.dumps(index, ensure_ascii=False, separators=(",", ":"), default=str)
            file.write_text(text, "utf-8")


def _entries(pages: Mapping[str, list[Entry]], project: Project, language: str) -> Iterator[Entry]:
    """Their locations are relative to the language's home page."""
    home = project.home(language)
    entries = {
        each["location"].removeprefix(home): each for page in pages.values() for each in page
    }
    questions = {question.address: question for question in project.faq}
    rule_books = {f"{game.name}/" for game in project.games}
    titles = {
        unquote(page.address): str(project.page_files[page.file].meta.get("title"))
        for page in project.pages[language].values()
    }
    for location, entry in entries.items():
        address, _, section = location.partition("#")
        question = questions.get(address)
        if address.startswith(f"{MANUAL}/") or (question and section):
            continue
        game = question.game if question else address.partition("/")[0]
        found = {
            **{key: value for key, value in entry.items() if key != "tags"},
            "location": location,
            # A page's tags would otherwise put all its sections above every other page.
            "keywords": "" if section else _tags(entry),
            "game": _tags(entries.get(f"{game}/", {})),
        }
        # Results are HTML, but a page with no heading is listed under its title as it was typed.
        if not section and entry["title"] == titles.get(unquote(address)):
            found["title"] = escape(entry["title"], quote=False)
        if question:
            # Its result shows the answer, and none of the proof's moves.
            found["text"] = f"<p>{escape(question.answer[language], quote=False)}</p>"
        elif location in rule_books:
            # Whoever types just a game's name wants its rules, not one of its many questions.
            found["keywords"] += (
                f" {entry['title']} {project.texts.for_pages(language)['search_rules']}"
            )
            found.setdefault("boost", _RULE_BOOK_BOOST)
        yield found


def _tags(entry: Entry) -> str:
    return " ".join(entry.get("tags", ()))
