"""Reading a lesson file, with every fault in its shape and in its words."""

from collections.abc import Collection, Sequence
from pathlib import Path

from cardrules.core import fields
from cardrules.core.fields import MOST_FAULTS, Faults, Field, InputError
from kortskole.files.documents import Document, each_document
from kortskole.files.problems import Problem, ProblemsError, joined, problem_at
from kortskole.files.yaml_parser import Dialect
from kortskole.project.additions import Additions
from kortskole.project.lessons import limits
from kortskole.project.lessons.parts import read_parts
from kortskole.project.lessons.scenario import Scenario
from kortskole.project.lessons.shape import read_shape
from kortskole.project.lessons.tables import likely_game


def read_scenario(path: Path, additions: Additions, languages: Sequence[str]) -> Scenario:
    """Raises ProblemsError."""
    document, known, first = read_document(path), additions.texts.languages, Faults()
    file, problems = first.read(read_shape, Field(document.data), languages, known), []
    # A mistyped key is a fault, but what it holds can still be read.
    if unknown := [each for each in first.found[:MOST_FAULTS] if each.code == "unknown_key"]:
        problems.append(document.problem_of(unknown))
        document = document.with_keys_mended(unknown)
    lesson, faults, words = Field(document.data), Faults(), Faults()
    file = file or faults.read(read_shape, lesson, languages, known)
    if game := likely_game(additions.games, lesson, words):
        read_parts(game, lesson, words)
    misshapen = {fault.path for fault in faults.found}
    faults.found += [each for each in words.found if not _is_under(each.path, misshapen)]
    if file and game and not faults.found:
        scenario = Scenario(document, file, game, additions.texts)
        if faults.read(scenario.lesson, languages[0]) and not problems:
            return scenario
    if faults.found:
        problems.append(document.problem_of(faults.found, game.name if game else None))
    raise ProblemsError([joined(problems)])


def read_document(path: Path) -> Document:
    """The one document of a lesson file, if it is within the limits. Raises ProblemsError."""
    drafts = each_document(path, Dialect(True, limits.MOST_VALUES), limits.MOST_BYTES)
    if isinstance(document := next(drafts), Problem):
        raise ProblemsError([document])
    if second := next(drafts, None):
        line = second.line if isinstance(second, Problem) else second.line()
        raise ProblemsError([problem_at(path, line, "one_document")])
    try:
        Field(document.data).mapping()
        limits.check_counts(Field(document.data))
    except InputError as error:
        raise ProblemsError([document.problem(error)]) from error
    return document


def _is_under(path: fields.Path, others: Collection[fields.Path]) -> bool:
    return any(path[:length] in others for length in range(1, len(path) + 1))
