"""Macros that put lessons on a page."""

from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import quote

from cardrules.bridge.lessons import hints_json
from kortskole.project.pages.names import HOMES
from kortskole.site.macros.page import Page
from kortskole.site.worked import worked_solution


def scenarios(page: Page, *ids: str, aside: bool = False, pointer: bool = False) -> str:
    """One table that shows these scenarios in turn."""
    shown = [scenario_context(page, name, pointer and name == ids[0]) for name in ids]
    return page.render("scenarios.html", scenarios=shown, onward=_after(page, ids, aside))


def lesson_path(page: Page, game: str) -> str:
    """A game's lessons as a list that is ticked off. Those on its other pages stand apart."""
    groups: dict[str, list[object]] = {"main": [], "aside": [], "elsewhere": []}
    for outline, section in page.project.sections(page.language, game):
        if section.tables:
            here = "main" if section.on_main_path else "aside"
            group = here if outline is page.outline else "elsewhere"
            groups[group].append((section, page.link(outline, section)))
    return page.render("lesson_path.html", game=game, **groups)


def scenario_context(page: Page, name: str, pointer: bool = False) -> dict[str, Any]:
    """What `scenario.html` needs."""
    key, scenario = ("shown", page.language, name, pointer), page.project.scenarios[name]
    return page.build.memo.recall(key, scenario, lambda: _context(page, name, pointer))


def _context(page: Page, name: str, pointer: bool) -> dict[str, Any]:
    scenario = page.project.scenarios[name]
    opening = page.build.drawings.openings[page.language, name]
    lesson = scenario.lesson(page.language)
    first_move = hints_json(lesson, lesson.opening())[-1].get("show") if pointer else None
    return {
        "id": name,
        "teaches": scenario.teaches,
        "opening": opening,
        "data": {"game": scenario.game.name, "scene": opening.scene, "pointer": first_move},
        "solution": worked_solution(lesson, page.build.solutions[name]),
    }


def empty_scenario(name: str, *, steps: bool = False) -> dict[str, Any]:
    """The same for a task, or a worked example, that the page's script fills."""
    scene = {"step": (0, 1) if steps else None, "tally": (0, 0), "choices": ()}
    opening = {"scene": scene, "task": "", "table": ""}
    return {
        "id": name,
        "teaches": "",
        "opening": opening,
        "data": None,
        "solution": (),
    }


def _after(page: Page, ids: tuple[str, ...], aside: bool) -> str:
    """Where "Next" leads. From the main path it passes over the lessons beside it."""
    project = page.project
    game = project.scenarios[ids[-1]].game.name
    if page.outline.name in HOMES and (learn := project.course(page.language, game, "learn")):
        return page.href(f"{project.home(page.language)}{learn.address}?after={quote(ids[-1])}")
    tables = [(section, table) for section in page.outline.sections for table in section.tables]
    here = [table.ids for _, table in tables].index(ids)
    for section, table in tables[here + 1 :]:
        if aside or not table.aside:
            return page.link(page.outline, section)
    return page.href(page.onward)


MACROS: Mapping[str, Callable[..., str]] = {"scenarios": scenarios, "lesson_path": lesson_path}
