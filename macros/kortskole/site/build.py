"""All that is worked out once for a build, whatever the language."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from kortskole.problems import ProblemsError
from kortskole.site.assets import Assets, gather_assets
from kortskole.site.completeness import gaps
from kortskole.site.openings import Drawings, draw_openings
from kortskole.site.project import Project, read_project
from kortskole.site.questions import question_faults


@dataclass(frozen=True)
class Build:
    project: Project
    assets: Assets
    drawings: Drawings


def prepare(
    docs: Path, tutorials: Path, languages: Sequence[str], variables: Collection[str] = ()
) -> Build:
    """Raises ProblemsError with every fault in the lessons and pages, or else ToolError."""
    project, problems = read_project(docs, tutorials, languages, variables)
    if problems := [*problems, *gaps(project), *question_faults(project)]:
        raise ProblemsError(problems)
    return Build(project, gather_assets(project), draw_openings(project))
