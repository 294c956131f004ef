"""What Kortskole ships, as a project that adds nothing has it."""

from typing import NamedTuple

from kortskole.checks.proofs import Solution, prove
from kortskole.files.problems import ProblemsError
from kortskole.jobs.memo import Memo
from kortskole.project.additions import Additions
from kortskole.project.lessons.library import read_scenarios
from kortskole.project.lessons.scenario import Scenario
from kortskole.site.worked import worked_solution

OURS = Additions()


class Proved(NamedTuple):
    scenario: Scenario
    solution: Solution

    def worked(self, language):
        return worked_solution(self.scenario.lesson(language), self.solution)


def prove_files(files, languages):
    """The lessons that hold, by id, and the problems of the others."""
    scenarios, problems = read_scenarios(files, OURS, languages, Memo())
    proved = {}
    for name, scenario in scenarios.items():
        try:
            proved[name] = Proved(scenario, prove(scenario, OURS, languages[0]))
        except ProblemsError as error:
            problems += error.problems
    return proved, problems
