"""What lets an old or damaged link find its way, with no help from the host."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import unquote

from kortskole.checks.published import SCENARIO
from kortskole.project.model import Project
from kortskole.project.pages.names import QUESTIONS
from kortskole.site.rendering import TEMPLATES

TITLES = "assets/pages.json"


def link_settings(project: Project, language: str, moved: Mapping[str, str]) -> dict[str, object]:
    """The `Links` type in `web/sharing/places.js`."""
    pages = project.pages[language].values()
    games = {game.name for game in project.games}
    shown = [(page, name) for page in pages for table in page.tables() for name in table.ids]
    in_games = {name for page, name in shown if page.folder in games}
    ids = ((_task_id(old), _task_id(new)) for old, new in moved.items())
    return {
        "scenarios": {name: page.address for page, name in shown if name not in in_games},
        "renamed": {old: new for old, new in ids if old and new},
        "moved": {old[1:]: new[1:] for old, new in moved.items() if "#" in old},
    }


def redirect_pages(project: Project, moved: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """A small page at each address whose page has moved, by its path in the site."""
    template = TEMPLATES.get_template("redirect.html")
    for old in (address for address in moved if address.endswith("/")):
        anchors = {
            address.removeprefix(old): _relative(new, old)
            for address, new in moved.items()
            if address.startswith(f"{old}#")
        }
        for language in project.languages:
            html = template.render(
                language=language,
                texts=project.texts.for_pages(language),
                target=_relative(moved[old], old),
                anchors=anchors,
            )
            yield f"{project.home(language)}{unquote(old[1:])}index.html", html


def write_titles(site: Path, titles: Mapping[str, str]) -> None:
    """Each page's title by its address, from which the 404 page picks the nearest."""
    text = json.dumps(titles, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    (site / TITLES).write_text(text, "utf-8")


def _task_id(address: str) -> str | None:
    """How a query names a scenario, or a question in an assignment."""
    if address.startswith(SCENARIO):
        return address.removeprefix(SCENARIO)
    question = re.fullmatch(rf"/{QUESTIONS}/([\w-]+)/", address)
    return f"{QUESTIONS}.{question[1]}" if question else None


def _relative(address: str, start: str) -> str:
    page, mark, anchor = address.partition("#")
    return f"{posixpath.relpath(page, start)}/{mark}{anchor}"
