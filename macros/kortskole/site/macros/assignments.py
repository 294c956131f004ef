"""Macros for assignments: the teacher's form, the pupil's page, and the class's results."""

from collections.abc import Callable, Iterator, Mapping

from cardrules.bridge.drawing import Json
from cardrules.core.game import AnyGame
from cardrules.matches.first_game import first_setup
from kortskole.project.main_path import main_rules
from kortskole.project.pages.names import MAKER, RESULTS
from kortskole.site.macros.classroom import render_with_tasks
from kortskole.site.macros.courses import practised_rules
from kortskole.site.macros.page import Page
from kortskole.site.macros.rules import panel_words
from kortskole.site.tasks import MINUTES_A_TASK

_PAGES = {
    "overview": RESULTS,
    "form": "teachers/assign.md",
    "maker": MAKER,
    "projector": "projector.md",
}


def assignment(page: Page) -> str:
    """The tasks that the address lists and their result card, or else the ready-made ones."""
    return _render(page, "assignment.html")


def assignment_form(page: Page) -> str:
    """Tasks to tick, and the link that they make."""
    panels = {game.name: panel_words(page, game.name) for game in page.project.games}
    return _render(page, "assignment_form.html", minutes=MINUTES_A_TASK, panels=panels)


def class_results(page: Page) -> str:
    """Takes result cards in, and shows them as pupils by rules."""
    return _render(page, "class_results.html")


def _render(page: Page, template: str, **context: object) -> str:
    """The `Syllabus` type in `web/assignment/syllabus.js` is what all three pages know."""
    project, language = page.project, page.language
    pages = {
        key: project.home(language) + found.address
        for key, name in _PAGES.items()
        if (found := project.pages[language].get(name))
    }
    syllabus = {
        "rules": [rule for game in project.games for rule in _rules(page, game)],
        "firstGames": [
            _first_game(page, game) for game in project.games if game.name in page.build.first_deals
        ],
        "pages": pages,
    }
    links = {key: page.href(address) for key, address in pages.items()}
    return render_with_tasks(page, template, syllabus=syllabus, links=links, **context)


def _rules(page: Page, game: AnyGame) -> Iterator[Json]:
    """The main rules first. One with no section goes by its sentence."""
    project = page.project
    practised = {each["id"] for each in practised_rules(page, game.name)}
    for rule in dict.fromkeys((*main_rules(project, game.name), *game.rules)):
        found = project.section_of(page.language, rule)
        title = found[1].title if found else project.wording(page.language, game.name).rule(rule)
        needs = {"switch": game.optional_rules[rule]} if rule in game.optional_rules else {}
        yield {"id": rule, "title": title, "isPractised": rule in practised, **needs}


def _first_game(page: Page, game: AnyGame) -> Json:
    """Learn's deal. The page puts in the assignment's house rules."""
    seed = page.build.first_deals[game.name].seed
    setup = first_setup(game, seed, page.project.house(game.name)).written() | {"first": True}
    return {"game": game.name, "setup": setup, "isRace": game.is_race}


MACROS: Mapping[str, Callable[..., str]] = {
    "assignment": assignment,
    "assignment_form": assignment_form,
    "class_results": class_results,
}
