"""Every scenario of a project."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from unicodedata import normalize

from kortskole.files.finding import version
from kortskole.files.problems import Problem, ProblemsError, problem_at
from kortskole.jobs.memo import Memo
from kortskole.project.additions import Additions
from kortskole.project.lessons.review import read_scenario
from kortskole.project.lessons.scenario import Scenario

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


def read_scenarios(
    files: Sequence[Path], additions: Additions, languages: Sequence[str], memo: Memo
) -> tuple[dict[str, Scenario], list[Problem]]:
    """The scenarios that can be read, by id, and the faults of the others."""
    scenarios: dict[str, Scenario] = {}
    problems: list[Problem] = []
    first_with_id: dict[str, Path] = {}
    for path in files:
        problems += _name_faults(path, first_with_id.setdefault(path.stem, path))
        try:
            with additions.blaming(lesson=path):
                inputs = version(path), additions, languages
                read = partial(read_scenario, path, additions, languages)
                scenario = memo.recall(("lesson", path), inputs, read)
        except ProblemsError as error:
            problems += error.problems
        else:
            if _ID.fullmatch(path.stem):
                scenarios.setdefault(path.stem, scenario)
    return scenarios, problems


def _name_faults(path: Path, first_with_id: Path) -> list[Problem]:
    if first_with_id != path:
        return [problem_at(path, 1, "id_twice", value=path.stem, other=first_with_id)]
    if not _ID.fullmatch(path.stem):
        letters = normalize("NFKD", path.stem.lower().replace("æ", "ae").replace("ø", "o"))
        nearest = "-".join(re.findall("[a-z0-9]+", letters.encode("ascii", "ignore").decode()))
        return [problem_at(path, 1, "bad_id", value=path.stem, known=[nearest] if nearest else [])]
    return []
