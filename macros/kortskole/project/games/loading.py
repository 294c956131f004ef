"""Finding a project's own games, and listing those that are well declared."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardrules.core.registry import SHIPPED, Registry
from kortskole.files.problems import Problem, problem_at
from kortskole.project.games.blame import blame
from kortskole.project.games.declarations import declaration_faults
from kortskole.project.games.extras import member_slips
from kortskole.project.games.importer import Importer
from kortskole.project.games.imports import import_faults
from kortskole.project.games.namesakes import set_apart
from kortskole.project.games.sources import PACKAGE, GameCode
from kortskole.project.texts.catalogues import Texts

_NAME = re.compile(r"[a-z][a-z0-9_]*")
_FIRST_FILE = re.compile(rf"{PACKAGE}/([^/_][^/]*)(?:/__init__)?\.py")
"""A name that begins with `_` is a helper's, and no game's."""
_SITE_FOLDERS = (
    "assets", "assignment", "embed", "faq", "manual", "print", "projector", "search", "teachers",
)  # fmt: skip
_MESSAGE_FILES = (
    "additions", "common", "page", "project", "published", "questions", "referee", "settings",
    "sheet", "site", "tutor",
)  # fmt: skip
"""The list is closed. A later file has a hyphen in its name, which no game's can have."""


class Loaded(NamedTuple):
    code: GameCode
    """As it is to be run."""
    games: Registry
    problems: list[Problem]
    notices: list[Problem]


def load_games(code: GameCode, texts: Texts, unread: list[Problem]) -> Loaded:
    """Ours and the project's. `unread` are the faults that reading its code has found."""
    games, problems, refused = _load(code, texts, unread)
    slips = []
    for name in refused:
        # A game may be too broken to examine, and has then had its message.
        with suppress(Exception, SystemExit):
            game = games.import_module(f"{PACKAGE}.{name}").GAME
            slips += [(game, each) for each in dict(member_slips(game)).items()]
    code, notices = set_apart(code, slips)
    if notices:
        games, problems, _ = _load(code, texts, unread)
    return Loaded(code, games, problems, notices)


def _load(
    code: GameCode, texts: Texts, unread: list[Problem]
) -> tuple[Registry, list[Problem], list[str]]:
    """With the names of the games that were refused for their declarations."""
    importer, refused = Importer(code), []
    modules = {name: each for name, each in SHIPPED.modules.items() if name not in texts.replaced}
    problems = [*unread, *import_faults(code)]
    unsound = {code.owner(problem.file) for problem in problems}
    # Any of the games may lean on a helper.
    files = () if any(name.startswith("_") for name in unsound) else sorted(code.sources)
    for match in filter(None, map(_FIRST_FILE.fullmatch, files)):
        name, file = match[1], code.folder.parent / match[0]
        if name in unsound:
            continue
        if not _NAME.fullmatch(name):
            problems.append(problem_at(file, 1, "bad_game_name", value=name))
        elif name in modules or name in _reserved_names(texts):
            problems.append(problem_at(file, 1, "game_name_taken", value=name))
        elif faults := _faults_of(name, file, importer, code, texts):
            problems += faults
            refused.append(name)
        else:
            modules[name] = f"{PACKAGE}.{name}"
    return Registry(modules, importer.import_module), list(dict.fromkeys(problems)), refused


def _faults_of(
    name: str, file: Path, importer: Importer, code: GameCode, texts: Texts
) -> list[Problem]:
    try:
        return list(declaration_faults(code, importer.import_module(f"{PACKAGE}.{name}"), name))
    except (Exception, SystemExit) as error:
        return blame(code, texts, error, otherwise=(file, 1))


def _reserved_names(texts: Texts) -> set[str]:
    """A game's name is also that of its catalogue files, and of its folder in the site."""
    return {*_SITE_FOLDERS, *texts.languages, *_MESSAGE_FILES}
