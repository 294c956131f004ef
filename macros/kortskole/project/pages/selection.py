"""Which games a page or a lesson is for, so that a site can leave out those of the others."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from cardrules.core.fields import Field
from cardrules.core.registry import Registry
from cardrules.referee.questions import questions_of
from kortskole.files.problems import ProblemsError
from kortskole.files.text import read_text
from kortskole.project.lessons.limits import MOST_BYTES
from kortskole.project.pages.names import ALL_QUESTIONS, QUESTIONS, REFEREE
from kortskole.project.pages.source import PageFile

NEEDS = "needs"
_GAME_KEY = re.compile(r"""^(?:[{ ]*"game"|game) *: *["']?(\w+)""", re.MULTILINE | re.IGNORECASE)
_GAME_MACRO = re.compile(
    r"""\{\{[-+]?\s*(?:lesson_path|house_rules?|game_table|rule_sheet|worksheet)\(\s*["'](\w+)"""
)
"""Not `learn` or `practice`, which an older project may have defined for itself."""


def game_of_lesson(file: Path) -> str:
    """What its `game` says, or else nothing. It is not parsed, as a left-out one may be broken."""
    try:
        named = _GAME_KEY.search(read_text(file, MOST_BYTES))
    except ProblemsError:
        named = None
    return named[1].lower() if named else ""


def game_of_path(path: str) -> str:
    """What would be the game of a page's name or address: `spit/…` or `print/spit-…`."""
    folder, _, below = path.partition("/")
    return below.partition("-")[0] if folder == "print" else folder


def games_of_page(games: Registry, name: str, page: PageFile) -> set[str]:
    """By its place, by a question's rule, and by its `needs`. Raises InputError for a bad one."""
    source = Field(page.front_matter.data if page.front_matter else {})
    needs = source[NEEDS].one_or_more()
    of_rule = str(source["rule"].value or "").strip().lower().partition(".")[0]
    return {game_of_path(name), of_rule, *(each.choice(games, "unknown_game") for each in needs)}


def games_named_by(page: PageFile) -> set[str]:
    """Those that a page takes for games, in a macro or in its `needs`. Its place proves nothing."""
    needs = Field(page.front_matter.data if page.front_matter else {})[NEEDS].one_or_more()
    return {*_GAME_MACRO.findall(page.body), *(str(each.value).strip().lower() for each in needs)}


def empty_pages(games: Registry, kept: Collection[str], pages: Collection[str]) -> Iterator[str]:
    """Those of these pages that would have nothing to show with just the `kept` games."""
    if REFEREE in pages and not any(questions_of(games, game) for game in kept):
        yield REFEREE
    if {name for name in pages if name.startswith(f"{QUESTIONS}/")} == {ALL_QUESTIONS}:
        yield ALL_QUESTIONS
