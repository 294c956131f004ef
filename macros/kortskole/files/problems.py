"""Faults in an author's files, each with its place."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardrules.core.fields import InputError
from cardrules.core.wording import Catalogue
from kortskole.files.explaining import explain


@dataclass(frozen=True)
class Problem:
    file: Path
    line: int | None
    message: str
    further: tuple["Problem", ...] = ()
    """The other problems of the same document."""
    fault: InputError | None = field(default=None, compare=False)
    game: str | None = field(default=None, compare=False)

    @staticmethod
    def of(file: Path, line: int | None, fault: InputError, game: str | None = None) -> "Problem":
        return Problem(file, line, explain(fault, game), fault=fault, game=game)

    def worded_by(self, errors: Catalogue) -> "Problem":
        """With a project's messages, which its own games' faults need."""
        message = explain(self.fault, self.game, errors) if self.fault else self.message
        further = tuple(each.worded_by(errors) for each in self.further)
        return replace(self, message=message, further=further)

    def each(self) -> tuple["Problem", ...]:
        return (replace(self, further=()), *self.further)

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return "\n".join([f"{place}: {self.message}", *map(str, self.further)])


class ProblemsError(Exception):
    """One or more problems, so that an author can mend them all in one go."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = [each for problem in problems for each in problem.each()]
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def joined(problems: Iterable[Problem]) -> Problem:
    """One document's problems as one, each once and in the order of their lines."""
    distinct = dict.fromkeys(each for problem in problems for each in problem.each())
    first, *further = sorted(distinct, key=lambda problem: problem.line or 0)
    return replace(first, further=tuple(further))


def problem_at(file: Path, line: int | None, code: str, /, **facts: object) -> Problem:
    return Problem.of(file, line, InputError(code, **facts))
