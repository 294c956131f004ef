"""An author's YAML file as documents that know their lines."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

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


@dataclass(frozen=True)
class Document:
    file: Path
    data: object
    """Plain dicts, lists, strings, integers, booleans and None."""
    _lines: Mapping[fields.Path, int] = field(repr=False)
    faults: tuple[Problem, ...] = ()
    """Those in the YAML itself that the reading went on past."""
    is_ambiguous: bool = False
    """Whether a key stands twice, so that `data` may not hold what was meant."""

    def line(self, path: fields.Path = ()) -> int:
        """The line of a value or, if it was omitted, of the nearest thing that would hold it."""
        while path not in self._lines:
            path = path[:-1]
        return self._lines[path]

    def problem(self, error: InputError, game: str | None = None) -> Problem:
        """The error, with all that came with it."""
        return self.problem_of(error.each(), game)

    def problem_of(self, errors: Iterable[InputError], game: str | None = None) -> Problem:
        """These errors and the document's own faults, of which there must be one at least."""
        errors = list(errors)[:MOST_FAULTS]
        problems = [Problem.of(self.file, self.line(each.path), each, game) for each in errors]
        if len(errors) == MOST_FAULTS:
            last = max(problem.line or 0 for problem in problems)
            problems.append(problem_at(self.file, last, "more_faults"))
        return joined([*self.faults, *problems])


def read_documents(path: Path) -> list[Document]:
    """Every document that is not empty. Raises ProblemsError with the faults of them all."""
    found = list(each_document(path))
    if problems := [item for item in found if isinstance(item, Problem)]:
        raise ProblemsError(problems)
    return [item for item in found if isinstance(item, Document)]


def each_document(path: Path) -> Iterator[Document | Problem]:
    """The documents in order, with a problem in the place of each that has a fault."""
    for item in each_draft(path, Dialect()):
        yield joined(item.faults) if isinstance(item, Document) and item.faults else item


def each_draft(
    path: Path, dialect: Dialect, most_bytes: int = MOST_BYTES
) -> Iterator[Document | Problem]:
    """The documents in order, `faults` and all, with a problem for each that cannot be read."""
    try:
        text = read_text(path, most_bytes)
    except ProblemsError as error:
        yield from error.problems
        return
    if text.startswith(_WORD_PROCESSORS):
        yield problem_at(path, 1, "rich_text")
        return
    first_line, empty, allowance = 1, True, Allowance.of(text)
    for part in _parts(text):
        if item := _read_part(path, _WRAPPING.sub("", part), first_line, dialect, allowance):
            empty = False
            yield item
        first_line += part.count("\n")
    if empty:
        yield problem_at(path, 1, "empty_file")


def _parts(text: str) -> Iterator[str]:
    start = 0
    for boundary in _BOUNDARY.finditer(text):
        yield text[start : boundary.start()]
        start = boundary.start()
    yield text[start:]


def _read_part(
    file: Path, text: str, first_line: int, dialect: Dialect, allowance: Allowance
) -> Document | Problem | None:
    def problems(errors: Iterable[InputError]) -> Iterator[Problem]:
        for error in errors:
            assert isinstance(error, YamlError)
            yield Problem.of(file, first_line + error.line, error)

    if text.strip() in ("", "---"):
        return None
    try:
        data, lines, faults = parse_document(text, dialect, allowance)
    except YamlError as error:
        return joined(problems(error.each()))
    if data is None:
        return None
    for path in lines:
        lines[path] += first_line
    is_ambiguous = any(fault.code == "duplicate_key" for fault in faults)
    return Document(file, data, lines, tuple(problems(faults)), is_ambiguous)
