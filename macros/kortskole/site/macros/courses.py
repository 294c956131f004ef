"""The macros for Learn and Practice. Their scripts show one screen at a time from this data."""

from collections.abc import Callable, Mapping, Sequence

from cardrules.bridge.drawing import Json, view_json
from cardrules.bridge.lessons import hints_json, scene_json
from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules, unusual_switches
from cardrules.core.view import Box
from cardrules.matches.first_game import first_setup
from cardrules.matches.host import Host
from cardrules.matches.match import Match
from cardrules.tutor import READER
from cardrules.tutor.reading import read_lesson
from kortskole.project.main_path import Stop, main_rules, stops, usual_opening
from kortskole.site.macros.lessons import empty_scenario
from kortskole.site.macros.page import Page
from kortskole.site.packing.courses import card_lessons, stock_file
from kortskole.site.phrasing import aim
from kortskole.site.rule_sheet import sheet_line
from kortskole.site.sentences import Sentences

_ROOM_FOR_A_RULE = 125
"""The characters that fit under the table on a phone."""
_RIM, _LABEL = 0.2, 0.35


def learn(page: Page, game: str, *opening: str) -> str:
    """The path through a game. `opening` names the tasks that come before the first game."""
    project, rules = page.project, page.project.game(game)
    deal = page.build.first_deals[game]
    setup = first_setup(rules, deal.seed, project.house(game))
    sections = stops(project, page.language, game)
    before = opening or tuple(usual_opening(project, game))
    wording = project.wording(page.language, game)
    data = {
        "aim": aim(rules, wording),
        **({"aimEnd": wording.say("aim_end")} if wording.has("aim_end") else {}),
        "picture": _own_cards(Host(setup, project.texts.catalogue(page.language))),
        "setup": setup.written() | {"rules": unusual_switches(setup.house), "first": True},
        "expected": deal.rules,
        "cards": [_card_task(page, name) for name in card_lessons(project)],
        "opening": before,
        "stops": [_stop(page, stop, before) for stop in sections],
    }
    return _render(page, "learn.html", rules, data)


def practice(page: Page, game: str) -> str:
    """Rounds of tasks that the engine finds, on the game's main rules."""
    data = {"rules": practised_rules(page, game)}
    return _render(page, "practice.html", page.project.game(game), data)


def practised_rules(page: Page, game: str) -> list[Json]:
    """Those that the build has found tables for, with the main ones first."""
    project, main = page.project, main_rules(page.project, game)
    rules = project.game(game)
    return [
        {"id": rule, "title": found[1].title, "isMain": rule in main}
        | ({"switch": rules.optional_rules[rule]} if rule in rules.optional_rules else {})
        for rule in dict.fromkeys((*main, *rules.rules))
        if stock_file(rule) in page.build.assets.own.files
        and (found := project.section_of(page.language, rule))
    ]


def _render(page: Page, template: str, game: AnyGame, data: Json) -> str:
    home = page.href(page.project.home(page.language))
    return page.render(template, game=game, data=data, home=home, scenario=empty_scenario("task"))


def _own_cards(host: Host) -> Json:
    """The reader's end of the first game's table, as it is dealt."""
    view = host.table(Match.dealt(host.setup))
    own = [p for p in view.layout.places if p.zone.seat == READER] or list(view.layout.places)
    top = min(place.box.y for place in own) - _RIM
    bottom = max(place.box.y + place.box.height + _LABEL * place.labelled for place in own) + _RIM
    places = tuple(place._replace(box=place.box._replace(y=place.box.y - top)) for place in own)
    layout = view.layout._replace(
        height=round(bottom - top, 2),
        places=places,
        nameplates={},
        buttons=Box(0, 0, 0, 0),
        facts=None,
    )
    return view_json(view._replace(layout=layout, gestures=()), host.wording)


def _card_task(page: Page, name: str) -> Json:
    source = Field(card_lessons(page.project)[name])
    game = page.project.additions.games.read(source["game"])
    lesson = read_lesson(game, source, Field(None), page.project.texts.catalogue(page.language))
    scene = scene_json(lesson, lesson.opening())
    del scene["state"]
    return {"id": name, "rule": "", "scene": scene}


def _stop(page: Page, stop: Stop, opening: Sequence[str]) -> Json:
    """With no prose above it, the first task that a reader meets of a rule has the rule's line."""
    first = next((name for name in opening if name in stop.tasks), stop.tasks[0])
    tasks = []
    for name in stop.tasks:
        scenario = page.project.scenarios[name]
        scene = page.build.drawings.openings[page.language, name].scene
        task: Json = {"id": name, "rule": scenario.teaches, "scene": scene}
        if stop.rule and name == first:
            house = scenario.lesson(page.language).house
            task["line"] = rule_line(page.sentences(scenario.game.name), stop.rule, house)
        if name in opening[:1]:
            lesson = scenario.lesson(page.language)
            task["pointer"] = hints_json(lesson, lesson.opening())[-1].get("show")
        tasks.append(task)
    return {"title": stop.title, "rule": stop.rule, "deals": stop.deals, "tasks": tasks}


def rule_line(sentences: Sentences, rule: str, house: HouseRules) -> str:
    """The sheet's words, which are fuller, if there is room."""
    line = " ".join(each.text for each in sheet_line(sentences, rule) if each.holds(house))
    if 0 < len(line) <= _ROOM_FOR_A_RULE:
        return line
    return next(each.text for each in sentences.rule(rule) if each.holds(house))


MACROS: Mapping[str, Callable[..., str]] = {"learn": learn, "practice": practice}
