"""A game's main path: the sections of its pages that a first game needs."""

from dataclasses import dataclass

from cardrules.core.house_rules import unusual_settings
from cardrules.core.wording import anchor
from kortskole.project.model import Project
from kortskole.project.pages.outline import Section

MOST_OPENING_TASKS = 4
SCREENS = ("aim", "game", "won", "summary", "finish")
"""What Learn calls its own steps, which it keeps among the scenarios' ids."""
_CHALLENGE = "challenge"
_USUAL_OPENING_TASKS = 3
_MOST_OPENING_WORDS = 100
"""Of tasks and takeaways. The aim and the rules' own lines make it up to about 150."""


@dataclass(frozen=True)
class Stop:
    """A section, with those of its tasks that need no house rule and are no worked examples."""

    title: str
    rule: str | None
    """None for the challenge."""
    tasks: tuple[str, ...]
    deals: bool


def main_sections(project: Project, language: str, game: str) -> list[tuple[str, Section]]:
    """Each with its rule, in the order they are taught. Advice and challenges are no rules."""
    rules = {anchor(rule): rule for rule in project.game(game).rules}
    sections = (section for _, section in project.sections(language, game))
    return [
        (rules[each.anchor], each)
        for each in sections
        if each.on_main_path and each.anchor in rules
    ]


def main_rules(project: Project, game: str) -> list[str]:
    return list(dict(main_sections(project, project.languages[0], game)))


def stops(project: Project, language: str, game: str) -> list[Stop]:
    """The main rules, and last the challenge."""
    sections: list[tuple[str | None, Section]] = [*main_sections(project, language, game)]
    sections += [
        (None, each) for _, each in project.sections(language, game) if each.anchor == _CHALLENGE
    ]
    found, taken = [], set[str]()
    for rule, section in sections:
        names = (name for table in section.tables if not table.aside for name in table.ids)
        tasks = tuple(n for n in names if n not in taken and _suits_a_beginner(project, n, game))
        taken.update(tasks)
        deals = any(project.scenarios[name].kind == "deal" for name in tasks)
        found += [Stop(section.title, rule, tasks, deals)] if tasks else []
    return found


def usual_opening(project: Project, game: str) -> list[str]:
    """For a Learn page that names none: the first task of each of the first few rules."""
    language, chosen, words = project.languages[0], list[str](), 0
    for stop in stops(project, language, game):
        is_dealing = project.scenarios[stop.tasks[0]].kind == "deal"
        if stop.rule and not is_dealing and len(chosen) < _USUAL_OPENING_TASKS:
            source = project.scenarios[stop.tasks[0]].source(language)
            tasks = (step.get("task") for step in source.get("steps") or [source])
            words += sum(len(str(text or "").split()) for text in (*tasks, source.get("solved")))
            if words <= _MOST_OPENING_WORDS or not chosen:
                chosen.append(stop.tasks[0])
    return chosen


def _suits_a_beginner(project: Project, name: str, game: str) -> bool:
    if not (scenario := project.scenarios.get(name)) or scenario.game.name != game:
        return False
    rules = scenario.lesson(project.languages[0]).rules
    return {*rules.imposed}.isdisjoint(unusual_settings(rules.house)) and scenario.kind != "example"
