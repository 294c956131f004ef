"""Reading a project and making every check that needs no built page."""

from collections.abc import Mapping
from dataclasses import dataclass

from kortskole.checks import published
from kortskole.checks.completeness import gaps, missing_foundations
from kortskole.checks.courses import course_faults
from kortskole.checks.one_truth import disagreements
from kortskole.checks.proofs import Solution, prove_all
from kortskole.files.problems import Problem, ProblemsError
from kortskole.jobs import progress
from kortskole.jobs.memo import Memo
from kortskole.project.model import Project
from kortskole.project.reading import Sources, read_project


@dataclass(frozen=True, eq=False)
class Checked:
    project: Project
    solutions: Mapping[str, Solution]
    """By scenario."""
    moved: Mapping[str, str]
    """Where each published address that has moved now leads."""
    problems: tuple[Problem, ...]
    """With any of these, the pages can be checked but not built."""


def check(sources: Sources, memo: Memo) -> Checked:
    """Raises ProblemsError only for what keeps the project from being read at all."""
    settings = sources.settings
    with settings.slips_first(), settings.additions.blaming():
        if problems := missing_foundations(sources.docs, sources.languages, settings):
            raise ProblemsError(problems)
        project, problems = read_project(sources, memo)
        for notice in settings.additions.worded(project.notices):
            progress.notice(str(notice))
        solutions, disproved = prove_all(project, memo)
        progress.step("Checking the pages")
        problems += [*disproved, *gaps(project), *course_faults(project)]
        problems += disagreements(project, solutions, memo)
    moved, unpublished = published.check_published(settings.root / published.FILE_NAME, project)
    problems = settings.additions.worded([*settings.slips, *problems, *unpublished])
    return Checked(project, solutions, moved, tuple(problems))
