"""Filling in a project's own games on the home page that `kortskole new` writes.

That page names a lesson and a description only for our games, and a project keeps the copy that it
was made with. So the rest is added as the page is read, and every line keeps its number.
"""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from kortskole.jobs.memo import Memo
from kortskole.project.main_path import stops
from kortskole.project.model import Project
from kortskole.project.pages.names import HOMES
from kortskole.project.pages.outline import Outline, Vocabulary, read_outline
from kortskole.project.pages.source import PageFile

_LESSONS = re.compile(r'^(?=\{% if games\[0\] == "\w+" %\}\s+\{\{ scenarios\()', re.MULTILINE)
_BARE_TILE = re.compile(
    r"(^\{% for game, name in game_names\(.*\n(?:(?!\{% endfor).*\n)*?### .*\n)(?=\r?\n</div>)",
    re.MULTILINE,
)


def with_own_home(project: Project, memo: Memo) -> Project:
    own = [game.name for game in project.games if game.name in project.additions.own_games]
    homes = [
        (language, pages[name])
        for language, pages in project.pages.items()
        for name in HOMES
        if own and name in pages
    ]
    call = ""
    lesson = _first_lesson(project, own[0]) if homes and project.games[0].name in own else None
    # In all languages or in none, since their pages must show the same lessons.
    if lesson and all(_has_room(project.page_files[each.file], each, lesson) for _, each in homes):
        # Where the task is a question, a pointer would give the answer away.
        pointer = ", pointer=true" * (project.scenarios[lesson].kind == "play")
        call = f'{{{{ scenarios("{lesson}"{pointer}) }}}}'
    pages, files = {**project.pages}, {**project.page_files}
    for language, home in homes:
        inputs = files[home.file], call, project.vocabulary
        fill_in = partial(_filled_in, project.docs / language, *inputs)
        files[home.file], outline = memo.recall(("home", home.file), inputs, fill_in)
        pages[language] = {**pages[language], home.name: outline}
    return replace(project, pages=pages, page_files=files)


def _first_lesson(project: Project, game: str) -> str | None:
    """The first that has cards to play, among those that Learn opens with and then the rest."""
    language = project.languages[0]
    tasks = [name for stop in stops(project, language, game) for name in stop.tasks]
    learn = project.course(language, game, "learn")
    opening = [name for name in learn.courses[0].ids if name in tasks] if learn else []
    by_kind = sorted([*opening, *tasks], key=lambda name: project.scenarios[name].kind != "play")
    return next(iter(by_kind), None)


def _has_room(page: PageFile, home: Outline, lesson: str) -> bool:
    is_bare = home.is_whole and not (home.courses or any(home.tables()))
    return is_bare and bool(_LESSONS.search(page.body)) and lesson not in dict(home.ids())


def _filled_in(
    folder: Path, page: PageFile, call: str, vocabulary: Vocabulary
) -> tuple[PageFile, Outline]:
    body = _BARE_TILE.sub(r"\1{{ game_aim(game) }}", _LESSONS.sub(call, page.body, count=1))
    page = replace(page, body=body)
    return page, read_outline(page, folder, vocabulary)
