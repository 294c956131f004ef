"""Macros for the classroom: the projector, the embed and sheets to print."""

from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlencode

from cardrules.core.game import AnyGame
from cardrules.tutor.kinds.play import PlayLesson
from kortskole.site.macros.courses import practised_rules
from kortskole.site.macros.lessons import empty_scenario, scenario_context
from kortskole.site.macros.page import Page
from kortskole.site.macros.rules import sheet_words
from kortskole.site.tasks import for_worksheet, ready_made, tasks


def projector(page: Page) -> str:
    """One table that fills the screen, or else a list to choose it from."""
    practice = {game.name: practised_rules(page, game.name) for game in page.project.games}
    return render_with_tasks(
        page,
        "projector.html",
        practice=practice,
        practised={rule["id"]: game for game, rules in practice.items() for rule in rules},
        has_task_page=_has_task_page(page),
    )


def embed(page: Page) -> str:
    """One table for a frame in another site, or else a list to choose it from."""
    return render_with_tasks(page, "embed.html")


def class_kit(page: Page) -> str:
    """For each game, the links to all that is ready for a class."""
    contexts = (_game_context(page, game) for game in page.project.games)
    games = [(game["name"], _kit_links(page, game)) for game in contexts]
    return page.render("class_kit.html", games=games)


def rule_sheet(page: Page, game: str) -> str:
    """All of a game's rules on one sheet of paper."""
    rules = page.project.game(game)
    context = _game_context(page, rules)
    played = (name for name in context["ready_made"] if _is_played(page, name))
    pictured = next((page.build.drawings.openings[page.language, name] for name in played), None)
    return page.render("rule_sheet.html", sheet=sheet_words(page, game), pictured=pictured)


def worksheet(page: Page, game: str) -> str:
    """A sheet of tasks for a pencil, and a sheet with their answers."""
    exercises = [scenario_context(page, name) for name in for_worksheet(page.build, game)]
    context = _game_context(page, page.project.game(game))
    return page.render(
        "worksheet.html",
        game=context,
        exercises=exercises,
        has_task_page=_has_task_page(page),
    )


def render_with_tasks(page: Page, template: str, **context: object) -> str:
    games = [_game_context(page, game) for game in page.project.games]
    index = [
        {
            "id": task.id,
            "scenario": task.scenario,
            "game": task.game,
            "rule": _rule_asked(page, task.scenario),
            "address": task.address,
            "text": task.text,
            "isQuestion": task.section is None,
        }
        for game in games
        for task in game["tasks"]
    ]
    blank = empty_scenario("task", steps=True)
    return page.render(template, games=games, index=index, home=_home(page), blank=blank, **context)


def _rule_asked(page: Page, name: str) -> str:
    scenario = page.project.scenarios[name]
    return "" if scenario.kind == "example" else scenario.teaches


def _game_context(page: Page, game: AnyGame) -> dict[str, Any]:
    wording = page.project.texts.wording(page.language, game.name)
    name, usual = wording.say("name"), game.house_rules()
    ids = page.build.once(("ready-made", game.name), lambda: ready_made(page.build, game.name))
    title = page.project.texts.for_pages(page.language)["kit_ready_made_title"].format(game=name)
    return {
        "id": game.name,
        "name": name,
        "address": f"{_home(page)}{game.name}/",
        "tasks": tasks(page.build, page.language, game.name),
        "usual": usual,
        "house": page.project.house(game.name),
        "changes": page.sentences(game.name).changes(),
        "ready_made": ids,
        "ready_made_title": title,
        "ready_made_query": urlencode({"tasks": ",".join(ids), "title": title}, safe=","),
    }


def _kit_links(page: Page, game: Mapping[str, Any]) -> list[tuple[str, str]]:
    """The key of each link's text, and its address. A project need not have every page."""
    name, ready_made = game["id"], game["ready_made"]
    links = [
        ("kit_rule_sheet", f"print/{name}-rules/", ""),
        ("kit_worksheet", f"print/{name}-worksheet/", ""),
        ("kit_whole_game", f"{name}/play/", ""),
    ]
    if ready_made:
        links[:0] = [
            ("kit_projector", "projector/", f"?scenario={ready_made[0]}"),
            ("kit_ready_made", "teachers/assign/", f"?{game['ready_made_query']}"),
        ]
    pages = {each.address for each in page.project.pages[page.language].values()}
    return [(text, _home(page) + to + query) for text, to, query in links if to in pages]


def _has_task_page(page: Page) -> bool:
    return any(each.address == "task/" for each in page.project.pages[page.language].values())


def _is_played(page: Page, name: str) -> bool:
    return isinstance(page.project.scenarios[name].lesson(page.language), PlayLesson)


def _home(page: Page) -> str:
    return page.href(page.project.home(page.language))


MACROS: Mapping[str, Callable[..., str]] = {
    "projector": projector,
    "embed": embed,
    "class_kit": class_kit,
    "rule_sheet": rule_sheet,
    "worksheet": worksheet,
}
