"""Having the engine prove every scenario of a project."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from cardrules.authoring import proof
from cardrules.core.fields import InputError
from kortskole.files.problems import Problem, ProblemsError
from kortskole.jobs import progress
from kortskole.jobs.memo import Memo
from kortskole.project.additions import Additions
from kortskole.project.lessons.nearest import Nearness
from kortskole.project.lessons.scenario import Scenario
from kortskole.project.model import Project

Solution = proof.Solution
T = TypeVar("T")


def prove_all(project: Project, memo: Memo) -> tuple[dict[str, Solution], list[Problem]]:
    """The solutions of the scenarios that hold, by id, and the faults of the others."""
    solutions, problems = {}, []
    tick = progress.counted_step("Proving the lessons", len(project.scenarios))
    for name, scenario in project.scenarios.items():
        solve = partial(prove, scenario, project.additions, project.languages[0])
        try:
            solutions[name] = memo.recall(("proof", name), scenario, solve)
        except ProblemsError as error:
            problems += error.problems
        tick()
    return solutions, problems


def prove(scenario: Scenario, additions: Additions, language: str) -> Solution:
    """Any language will do. Raises ProblemsError."""
    return _proving(scenario, additions, language, lambda each: each.solution(scenario.site_rules))


def faults_in_named_ways(scenario: Scenario, additions: Additions, language: str) -> list[Problem]:
    try:
        _proving(scenario, additions, language, proof.Proof.check_named_ways)
    except ProblemsError as error:
        return error.problems
    return []


def _proving(
    scenario: Scenario, additions: Additions, language: str, check: Callable[[proof.Proof], T]
) -> T:
    document = scenario.document
    with additions.blaming(lesson=document.file):
        try:
            return check(
                proof.Proof(scenario.written, language, scenario.texts.catalogue(language))
            )
        except InputError as error:
            faults = map(Nearness(document, additions.texts.errors).told_in, error.each())
            raise ProblemsError([document.problem_of(faults, scenario.game.name)]) from error
