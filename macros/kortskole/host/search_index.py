"""One search index for each language, in that language's folder."""

import json
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from kortskole.project.model import Project
from kortskole.project.pages.names import MANUAL

Entry = dict[str, Any]

_INDEX = "search/search_index.json"
_SEPARATOR = r"[\s\-,.:;!?()“”«»]+"
_RULE_BOOK_BOOST = 2
_FIELDS = {
    "title": {"boost": 30},
    "text": {"boost": 1},
    "keywords": {"boost": 30},
    "game": {"boost": 3},
}
"""Material searches every field, but shows only the title, the text and any tags."""


def split_search_index(site: Path, project: Project) -> None:
    """Replace the index of all languages. The theme points each page at its own."""
    if not (site / _INDEX).is_file():
        return
    index = json.loads((site / _INDEX).read_text("utf-8"))
    # A query's words are matched as beginnings, which stems and stop words would spoil.
    config = {**index["config"], "pipeline": [], "separator": _SEPARATOR, "fields": _FIELDS}
    for language in project.languages:
        own = {"config": config, "docs": list(_entries(index["docs"], project, language))}
        file = site / project.home(language) / _INDEX
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(own, ensure_ascii=False, separators=(",", ":")), "utf-8")


def _entries(everything: list[Entry], project: Project, language: str) -> Iterator[Entry]:
    """Their locations are relative to the language's home page."""
    entries = {
        entry["location"].removeprefix(project.home(language)): entry
        for entry in everything
        if _language_of(entry["location"], project) == language
    }
    questions = {question.address: question for question in project.faq}
    rule_books = {f"{game.name}/" for game in project.games}
    titles = {
        page.address: str(project.page_files[page.file].meta.get("title"))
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
        if not section and entry["title"] == titles.get(address):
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


def _language_of(location: str, project: Project) -> str:
    folder = location.partition("/")[0]
    return folder if folder in project.languages[1:] else project.languages[0]


def _tags(entry: Entry) -> str:
    return " ".join(entry.get("tags", ()))
