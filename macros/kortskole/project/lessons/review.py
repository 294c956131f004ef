"""Reading a lesson file, with the line of each fault."""

from collections.abc import Sequence
from pathlib import Path

from cardrules.authoring.written import read_written
from cardrules.core.fields import Field, InputError
from kortskole.files.documents import Document, each_document
from kortskole.files.problems import Problem, ProblemsError, problem_at
from kortskole.files.yaml_parser import Dialect
from kortskole.project.additions import Additions
from kortskole.project.lessons import limits
from kortskole.project.lessons.scenario import Scenario

DIALECT = Dialect(True, limits.MOST_VALUES)


def read_scenario(path: Path, additions: Additions, languages: Sequence[str]) -> Scenario:
    """Raises ProblemsError."""
    document, texts = read_document(path), additions.texts
    try:
        written = read_written(additions.games, document.data, languages, texts.languages)
        scenario = Scenario(
            document, written, texts, additions.site_rules.get(written.game.name, {})
        )
        scenario.lesson(languages[0], {})
    except InputError as error:
        raise ProblemsError([document.problem(error, named_game(document))]) from error
    return scenario


def named_game(document: Document) -> str | None:
    """A game may word a fault in its own way."""
    return Field(document.data)["game"].word() if isinstance(document.data, dict) else None


def read_document(path: Path) -> Document:
    """The one document of a lesson file, if it is within the limits. Raises ProblemsError."""
    drafts = each_document(path, DIALECT, limits.MOST_BYTES)
    if isinstance(document := next(drafts), Problem):
        raise ProblemsError([document])
    if second := next(drafts, None):
        line = second.line if isinstance(second, Problem) else second.line()
        raise ProblemsError([problem_at(path, line, "one_document")])
    return document
