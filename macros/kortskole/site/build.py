"""All that is worked out once for a build, whatever the language."""

from collections.abc import Mapping
from dataclasses import dataclass

from kortskole import additions, conformance, progress
from kortskole.problems import ProblemsError
from kortskole.site.checking import published
from kortskole.site.checking.completeness import gaps, missing_foundations
from kortskole.site.checking.courses import course_faults, tell_of_missing_courses
from kortskole.site.checking.questions import question_faults
from kortskole.site.checking.rehearsal import jinja_faults
from kortskole.site.checking.written_links import dead_written_links
from kortskole.site.packing import pyodide
from kortskole.site.packing.assets import Assets, gather_assets
from kortskole.site.packing.courses import FirstDeal, first_deals
from kortskole.site.packing.node import require_node
from kortskole.site.packing.openings import Drawings, draw_openings
from kortskole.site.reading.project import Project, Sources, read_project


@dataclass(frozen=True)
class Checked:
    project: Project
    moved: Mapping[str, str]
    """Where each published address that has moved now leads."""


@dataclass(frozen=True)
class Build(Checked):
    assets: Assets
    drawings: Drawings
    first_deals: Mapping[str, FirstDeal]


def check(sources: Sources, *, will_build: bool = False) -> Checked:
    """Raises ProblemsError with every fault in the lessons, the pages and the published list.

    Slips in the settings fail it too, and `Settings.slips_first` adds them to the error.
    """
    languages, settings = sources.languages, sources.settings
    if problems := missing_foundations(sources.docs, languages, settings):
        raise ProblemsError(problems)
    # No lesson can be proved with a broken game or catalogue.
    if problems := conformance.faults(languages, settings.kept_games):
        raise ProblemsError(problems)
    with additions.blaming():
        project, problems = read_project(sources)
        progress.step("Checking the pages")
        problems += [*gaps(project), *question_faults(project), *course_faults(project)]
        problems += jinja_faults(project, sources.variables)
    try:
        moved = published.check_published(settings.root / published.FILE_NAME, project)
    except ProblemsError as error:
        problems += error.problems
    # A build that gets as far as HTML finds these links, along with those of every other kind.
    if problems or settings.slips or not will_build:
        problems += dead_written_links(project)
    if problems or settings.slips:
        raise ProblemsError(problems)
    tell_of_missing_courses(project)
    return Checked(project, moved)


def prepare(sources: Sources) -> Build:
    """Raises ProblemsError as `check` does, or ToolError."""
    # What the machine lacks is said at once, and not after the long proofs.
    require_node()
    pyodide.fetch()
    checked = check(sources, will_build=True)
    with additions.blaming():
        progress.step("Packing the engine")
        assets = gather_assets(checked.project)
        deals = first_deals(checked.project)
        progress.step("Drawing the tables")
        return Build(checked.project, checked.moved, assets, draw_openings(checked.project), deals)
