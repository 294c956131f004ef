"""An author's YAML file as documents that know their lines."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cardrules.core import fields
from cardrules.core.fields import MOST_FAULTS, InputError
from kortskole.files.problems import Problem, ProblemsError, joined, problem_at
from kortskole.files.text import MOST_BYTES, read_text
from kortskole.files.yaml_parser import Allowance, Dialect, parse_document
from kortskole.files.yaml_syntax import YamlError

# These marks divide documents wherever they stand, even inside quotes or brackets.
_BOUNDARY = re.compile(r"^(?=(?:---|\.\.\.)(?:\s|$))", re.MULTILINE)
# An end mark, a version directive, or the Markdown fence that came along with a copied example.
_WRAPPING = re.compile(r"^(?:\.\.\.(?=\s|$)|%YAML .*|```\w*$)", re.MULTILINE)
_WORD_PROCESSORS = ("{\\rtf", "PK\x03\x04")
_USUAL = Dialect()


@dataclass(frozen=True)
class Document:
    file: Path
    data: object
    """Plain dicts, lists, strings, integers, booleans and None."""
    _lines: Mapping[fields.Path, int] = field(repr=False)
    notices: tuple[Problem, ...] = ()
    """What its author should hear of, though it is no fault."""

    def line(self, path: fields.Path = ()) -> int:
        """The line of a value or, if it was omitted, of the nearest thing that would hold it."""
        while path not in self._lines:
            path = path[:-1]
        return self._lines[path]

    def renamed(self, names: Mapping[Any, str]) -> "Document":
        """A copy of a mapping, with new names for some of its own keys."""
        assert isinstance(self.data, dict)
        data = {names.get(key, key): value for key, value in self.data.items()}
        lines = {
            (*(names.get(key, key) for key in path[:1]), *path[1:]): line
            for path, line in self._lines.items()
        }
        return replace(self, data=data, _lines=lines)

    def problem(self, error: InputError, game: str | None = None) -> Problem:
        """The error, with all that came with it."""
        return self.problem_of(error.each(), game)

    def problem_of(self, errors: Iterable[InputError], game: str | None = None) -> Problem:
        """These errors, of which there must be one at least."""
        errors = list(errors)[:MOST_FAULTS]
        problems = [Problem.of(self.file, self.line(each.path), each, game) for each in errors]
        if len(errors) == MOST_FAULTS:
            last = max(problem.line or 0 for problem in problems)
            problems.append(problem_at(self.file, last, "more_faults"))
        return joined(problems)


def read_documents(path: Path) -> list[Document]:
    """Every document that is not empty. Raises ProblemsError with the faults of them all."""
    found = list(each_document(path))
    if problems := [item for item in found if isinstance(item, Problem)]:
        raise ProblemsError(problems)
    return [item for item in found if isinstance(item, Document)]


def each_document(
    path: Path, dialect: Dialect = _USUAL, most_bytes: int = MOST_BYTES
) -> Iterator[Document | Problem]:
    """The documents in order, with a problem in the place of each that has a fault."""
    try:
        text = read_text(path, most_bytes)
    except ProblemsError as error:
        yield from error.problems
    else:
        yield from documents_in(path, text, dialect)


def documents_in(path: Path, text: str, dialect: Dialect) -> Iterator[Document | Problem]:
    """The same, of a file's tidied text."""
    if text.startswith(_WORD_PROCESSORS):
        yield problem_at(path, 1, "rich_text")
        return
    first_line, empty, allowance = 1, True, Allowance.of(text)
    for part in _parts(text):
        if item := _read_part(path, unwrapped(part), first_line, dialect, allowance):
            empty = False
            yield item
        first_line += part.count("\n")
    if empty:
        yield problem_at(path, 1, "empty_file")


def unwrapped(text: str) -> str:
    """Every line keeps its number."""
    return _WRAPPING.sub("", text)


def _parts(text: str) -> Iterator[str]:
    start = 0
    for boundary in _BOUNDARY.finditer(text):
        yield text[start : boundary.start()]
        start = boundary.start()
    yield text[start:]


def _read_part(
    file: Path, text: str, first_line: int, dialect: Dialect, allowance: Allowance
) -> Document | Problem | None:
    def placed(error: YamlError) -> Problem:
        return Problem.of(file, first_line + error.line, error)

    if text.strip() in ("", "---"):
        return None
    try:
        data, lines, doubts = parse_document(text, dialect, allowance)
    except YamlError as error:
        return placed(error)
    if data is None:
        return None
    for path in lines:
        lines[path] += first_line
    return Document(file, data, lines, tuple(map(placed, doubts)))
