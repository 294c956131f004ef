"""An author's YAML file as documents that know their lines."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardrules import fields
from cardrules.fields import InputError
from kortskole.problems import Problem, ProblemsError, explain, problem_at
from kortskole.text_file import read_text
from kortskole.yaml_parser import YamlError, parse_document

# These marks divide documents wherever they stand, even inside quotes or brackets.
_BOUNDARY = re.compile(r"^(?=(?:---|\.\.\.)(?:\s|$))", re.MULTILINE)
# An end mark, a version directive, or the Markdown fence that came along with a copied example.
_WRAPPING = re.compile(r"^(?:\.\.\.(?=\s|$)|%YAML .*|```\w*$)", re.MULTILINE)


@dataclass(frozen=True)
class Document:
    file: Path
    data: object
    """Plain dicts, lists, strings, integers, booleans and None."""
    _lines: Mapping[fields.Path, int] = field(repr=False)

    def line(self, path: fields.Path = ()) -> int:
        """The line of a value or, if it was omitted, of the nearest thing that would hold it."""
        while path not in self._lines:
            path = path[:-1]
        return self._lines[path]

    def problem(self, error: InputError, game: str | None = None) -> Problem:
        return Problem(self.file, self.line(error.path), explain(error, game))


def read_documents(path: Path) -> list[Document]:
    """Every document that is not empty. Raises ProblemsError with the faults of them all."""
    found = list(each_document(path))
    if problems := [item for item in found if isinstance(item, Problem)]:
        raise ProblemsError(problems)
    return [item for item in found if isinstance(item, Document)]


def each_document(path: Path) -> Iterator[Document | Problem]:
    """The documents in order, with a problem in the place of each that cannot be read."""
    try:
        text = read_text(path)
    except ProblemsError as error:
        yield from error.problems
        return
    first_line, empty = 1, True
    for part in _BOUNDARY.split(text):
        if item := _read_part(path, _WRAPPING.sub("", part), first_line):
            empty = False
            yield item
        first_line += part.count("\n")
    if empty:
        yield problem_at(path, 1, "empty_file")


def _read_part(file: Path, text: str, first_line: int) -> Document | Problem | None:
    try:
        data, lines = parse_document(text)
    except YamlError as error:
        return Problem(file, first_line + error.line, explain(error))
    if data is None:
        return None
    return Document(file, data, {path: first_line + line for path, line in lines.items()})
