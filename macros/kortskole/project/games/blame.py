"""Telling a programmer where their game went wrong, with no traceback."""

import ast
import re
import sys
from pathlib import Path
from traceback import format_exception

from cardrules import kit
from cardrules.core.fields import InputError
from cardrules.core.game import AnyGame
from cardrules.core.wording import MissingTextError, PlaceholderError
from kortskole.files.problems import Problem
from kortskole.project.games.importer import as_written
from kortskole.project.games.sources import GameCode
from kortskole.project.texts.catalogues import Texts
from kortskole.project.texts.faults import missing_text, unknown_placeholder

Place = tuple[Path, int]
_FRAME = re.compile(r'^ *File "(.*)", line (\d+)', re.MULTILINE)
_ABSTRACT = re.compile(r"abstract class .* methods? (.*)")
_NOT_IN_THE_KIT = re.compile(r"cannot import name '(\w+)' from 'cardrules.kit'")


def blame(
    code: GameCode, texts: Texts, error: BaseException, otherwise: Place | None = None
) -> list[Problem]:
    """The error, at its text or at the last line that it passed in the project's games."""
    if isinstance(error, MissingTextError) and (problems := list(missing_text(texts, error))):
        return problems
    if isinstance(error, PlaceholderError) and (
        problems := list(unknown_placeholder(texts, error))
    ):
        return problems
    frames = _FRAME.findall("".join(format_exception(error)))
    places = [(Path(file), int(line)) for file, line in frames]
    own = [place for place in places if place[0].is_relative_to(code.folder)]
    if own:
        file, line = own[-1]
        return [Problem.of(file, line, _cause(error), code.owner(file))]
    return [Problem.of(*otherwise, _cause(error))] if otherwise else []


def place_of(code: GameCode, game: AnyGame, *members: str) -> Place:
    """Where the game's class declares the first of these members, or else where it begins."""
    return place_in(code, type(game), *members)


def place_in(code: GameCode, kind: type, *members: str) -> Place:
    """The same for any class, such as a game's position or its house rules."""
    file, classes = Path(_file_of(kind) or ""), classes_of(code, kind)
    for member in members:
        for path, node in classes:
            for statement in node.body:
                if _name_of(statement) == member:
                    return path, statement.lineno
    return next(((path, node.lineno) for path, node in classes), (file, 1))


def classes_of(code: GameCode, kind: type) -> list[tuple[Path, ast.ClassDef]]:
    """The class and its bases, as far as the project has written them."""
    return [
        (path, node)
        for base in kind.__mro__
        for path, node in code.nodes()
        if isinstance(node, ast.ClassDef)
        and (node.name, str(path)) == (base.__name__, _file_of(base))
    ]


def _file_of(kind: type) -> str | None:
    return getattr(sys.modules.get(kind.__module__), "__file__", None)


def _name_of(statement: ast.stmt) -> str | None:
    match statement:
        case ast.FunctionDef(name) | ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]):
            return name
    return None


def _cause(error: BaseException) -> InputError:
    if isinstance(error, TypeError) and (match := _ABSTRACT.search(str(error))):
        return InputError("methods_missing", names=match[1].replace("'", ""))
    if isinstance(error, ImportError) and (match := _NOT_IN_THE_KIT.match(str(error))):
        return InputError("not_in_kit", value=match[1], known=kit.__all__)
    if isinstance(error, PlaceholderError):
        return InputError("fact_missing", template=error.template, name=error.name)
    cause = error if isinstance(error, InputError) else as_written(str(error))
    return InputError("python_error", kind=type(error).__name__, cause=cause or "no cause given")
