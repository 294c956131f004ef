"""Sparing an older game whose class has a member with a name that the kit has since taken.

Such a member does not fit the kit, and the game's own code uses it. It is renamed in the sources
as they were read, so the kit finds its own member, in the build and in the browser alike.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib.util import decode_source
from io import BytesIO
from pathlib import Path
from tokenize import detect_encoding

from cardrules.core.game import AnyGame
from kortskole.files.problems import Problem, problem_at
from kortskole.project.games.blame import classes_of, place_of
from kortskole.project.games.extras import Slip
from kortskole.project.games.sources import GameCode

_SUFFIX = b"_of_its_own"
_Mention = tuple[Path, ast.Attribute | ast.Name | ast.FunctionDef]


def set_apart(
    code: GameCode, slips: Iterable[tuple[AnyGame, Slip]]
) -> tuple[GameCode, list[Problem]]:
    """The code with those members renamed, and a notice for each."""
    mentions: set[_Mention] = set()
    notices = []
    for game, (name, slip) in slips:
        found = set(_mentions(code, game, name))
        if any(isinstance(getattr(node, "ctx", None), ast.Load) for _, node in found):
            mentions |= found
            place = place_of(code, game, name)
            notices.append(problem_at(*place, "member_set_apart", name=name, cause=slip))
    sources = dict(code.sources)
    for file in {file for file, _ in mentions}:
        path = file.relative_to(code.folder.parent).as_posix()
        sources[path] = _renamed(sources[path], [node for at, node in mentions if at == file])
    return replace(code, sources=sources), notices


def _mentions(code: GameCode, game: AnyGame, name: str) -> Iterator[_Mention]:
    """Not every attribute of that name, since a position may have one too."""

    def is_on(node: ast.Attribute, *owners: str) -> bool:
        return node.attr == name and ast.unparse(node.value).rpartition(".")[2] in owners

    classes = classes_of(code, type(game))
    for file, written in classes:
        for node in ast.walk(written):
            if isinstance(node, ast.Attribute) and is_on(node, "self", "cls", "type(self)"):
                yield file, node
        for statement in written.body:
            if isinstance(statement, ast.FunctionDef):
                yield from [(file, statement)] if statement.name == name else ()
            else:
                names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
                yield from ((file, node) for node in names if node.id == name)
    owners = ("game", "GAME", *(written.name for _, written in classes))
    for file, node in code.nodes(code.owner(classes[0][0])) if classes else ():
        if isinstance(node, ast.Attribute) and is_on(node, *owners):
            yield file, node


def _renamed(source: bytes, nodes: Iterable[ast.expr | ast.FunctionDef]) -> bytes:
    # Python counts columns in bytes of UTF-8, whatever the file's encoding.
    lines = decode_source(source).encode().split(b"\n")

    def end_of_name(node: ast.expr | ast.FunctionDef) -> tuple[int, int]:
        if isinstance(node, ast.FunctionDef):
            match = re.search(rb"def\s+\w+", lines[node.lineno - 1])
            return node.lineno - 1, match.end() if match else 0
        return (node.end_lineno or 0) - 1, node.end_col_offset or 0

    for row, column in sorted(map(end_of_name, nodes), reverse=True):
        lines[row] = lines[row][:column] + _SUFFIX + lines[row][column:]
    encoding, _ = detect_encoding(BytesIO(source).readline)
    return b"\n".join(lines).decode().encode(encoding)
