"""A project's `games/` folder as it was read, so that what is checked is what is shipped."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from kortskole.files.problems import Problem, problem_at

PACKAGE = "games"


@dataclass(frozen=True)
class GameCode:
    folder: Path = Path(PACKAGE)
    sources: Mapping[str, bytes] = field(default_factory=dict)
    """By their path in the engine's zip."""
    _syntax: Mapping[Path, list[ast.AST]] = field(default_factory=dict, compare=False, repr=False)

    def owner(self, file: Path) -> str:
        """The name of the game, or the helper, that a file is part of."""
        return file.relative_to(self.folder).parts[0].removesuffix(".py")

    def has(self, name: str) -> bool:
        """Whether there is a module or a package of this name, sound or not."""
        return not self.sources.keys().isdisjoint(
            (f"{PACKAGE}/{name}.py", f"{PACKAGE}/{name}/__init__.py")
        )

    def nodes(self, game: str | None = None) -> Iterator[tuple[Path, ast.AST]]:
        """The syntax of one game's files, or of them all."""
        for file, found in self._syntax.items():
            if game in (None, self.owner(file)):
                yield from ((file, node) for node in found)


def read_code(root: Path) -> tuple[GameCode, list[Problem]]:
    folder = root.absolute() / PACKAGE
    sources: dict[str, bytes] = {}
    syntax, problems = {}, []
    for file in sorted(folder.rglob("*.py")):
        name = file.relative_to(folder.parent)
        if any(part.startswith(".") for part in name.parts):
            continue
        for package in name.parents[:-1]:
            sources.setdefault(f"{package.as_posix()}/__init__.py", b"")
        try:
            source = sources[name.as_posix()] = file.read_bytes()
            # Compiling finds what parsing lets by, such as a `return` outside a function.
            compile(source, file, "exec", dont_inherit=True)
            syntax[file] = list(ast.walk(ast.parse(source)))
        except OSError as error:
            problems.append(problem_at(file, None, "unreadable_file", cause=error.strerror))
        except (SyntaxError, ValueError) as error:
            problems.append(_syntax_problem(file, source, error))
    return GameCode(folder, sources, syntax), problems


def _syntax_problem(file: Path, source: bytes, error: Exception) -> Problem:
    line = getattr(error, "lineno", 1) or 1
    if 0 in source or "utf-8" in str(error).lower():
        return problem_at(file, line, "python_encoding")
    return problem_at(file, line, "python_syntax", cause=getattr(error, "msg", error))
