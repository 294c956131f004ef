"""Macros for a teacher's own tasks: the page that makes one, and the page that its link opens."""

from collections.abc import Callable, Mapping

from kortskole.project.pages.names import MAKER, OWN_TASK
from kortskole.site.macros.lessons import empty_scenario
from kortskole.site.macros.page import Page

_TEXTS = "task-making.page."


def task_maker(page: Page) -> str:
    """The editor. It needs the page that its links open, and does without any other."""
    project, language = page.project, page.language
    if OWN_TASK not in project.pages[language]:
        return ""
    catalogue = project.texts.catalogue(language)
    words = {k.removeprefix(_TEXTS): text for k, text in catalogue.items() if k.startswith(_TEXTS)}
    rules = (rule for game in project.games for rule in game.rules)
    data = {
        "words": words,
        "languages": project.languages,
        "pages": {
            "task": _href(page, OWN_TASK),
            "assign": _href(page, "teachers/assign.md"),
            "projector": _href(page, "projector.md"),
            "embed": _href(page, "embed.md"),
        },
        "worksheets": {g.name: _href(page, f"print/{g.name}-worksheet.md") for g in project.games},
        "sections": {
            rule: {"page": found[0].name, "anchor": found[1].anchor}
            for rule in rules
            if (found := project.section_of(language, rule))
        },
    }
    return page.render(
        "task_maker.html",
        words=words,
        data=data,
        games=[(each.name, project.texts.game_name(language, each.name)) for each in project.games],
        blank=empty_scenario("own-task", steps=True),
    )


def own_task(page: Page) -> str:
    """The task that the address holds in its fragment."""
    games = [
        {
            "id": game.name,
            "usual": game.house_rules(),
            "house": page.project.house(game.name),
            "changes": page.sentences(game.name).changes(),
        }
        for game in page.project.games
    ]
    return page.render(
        "own_task.html",
        games=games,
        home=page.href(page.project.home(page.language)),
        maker=_href(page, MAKER),
        blank=empty_scenario("task", steps=True),
    )


def _href(page: Page, name: str) -> str | None:
    other = page.project.pages[page.language].get(name)
    return page.href(page.project.home(page.language) + other.address) if other else None


MACROS: Mapping[str, Callable[..., str]] = {"task_maker": task_maker, "own_task": own_task}
