"""Question pages, and their check against the engine."""

from collections.abc import Iterator

from kortskole.problems import Problem
from kortskole.site.project import Project


def question_faults(project: Project) -> Iterator[Problem]:
    yield from ()
