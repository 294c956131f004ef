"""Each scenario's opening table, drawn by the same JavaScript as in the browser."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from cardrules.bridge.drawing import Json
from cardrules.bridge.lessons import scene_json
from kortskole.jobs.memo import Memo
from kortskole.project.lessons.scenario import Scenario
from kortskole.project.model import Project
from kortskole.site.packing.assets import WEB
from kortskole.site.packing.node import ToolError, run


@dataclass(frozen=True)
class Opening:
    scene: Json
    """Without its state, which holds the hidden cards."""
    table: Markup
    task: Markup
    description: str
    """The table in words."""


@dataclass(frozen=True)
class Drawings:
    deck: Markup
    openings: dict[tuple[str, str], Opening]
    """By language and scenario id."""


def draw_openings(project: Project, memo: Memo) -> Drawings:
    """One run of Node draws all those that the memo lacks."""
    wanted = {
        (language, name): scenario
        for language in project.languages
        for name, scenario in project.scenarios.items()
    }
    new = {key: each for key, each in wanted.items() if not memo.has(("opening", key), each)}
    drawn = cache(lambda: _draw(project, new))

    def opening(key: tuple[str, str]) -> Opening:
        return memo.recall(("opening", key), wanted[key], lambda: drawn().openings[key])

    openings = {key: opening(key) for key in wanted}
    return Drawings(memo.recall("deck", (), lambda: drawn().deck), openings)


def _draw(project: Project, scenarios: Mapping[tuple[str, str], Scenario]) -> Drawings:
    scenes = {}
    for (language, name), scenario in scenarios.items():
        lesson = scenario.lesson(language)
        scenes[language, name] = scene = scene_json(lesson, lesson.opening())
        del scene["state"]
    batch = {
        "names": {language: project.texts.card_names(language) for language in project.languages},
        "texts": {language: project.texts.for_pages(language) for language in project.languages},
        "scenes": [
            {"language": language, "scene": scene} for (language, _), scene in scenes.items()
        ],
    }
    output = run("node", str(WEB / "draw.js"), job="draw tables", text=json.dumps(batch))
    try:
        drawn = json.loads(output)
    except ValueError as error:
        raise ToolError(
            "Kortskole could not draw tables, since node's answer was cut short or had other text "
            "in it. See that NODE_OPTIONS loads nothing that prints, and try again."
        ) from error
    openings = {
        key: Opening(scene, Markup(html["table"]), Markup(html["task"]), html["description"])
        for (key, scene), html in zip(scenes.items(), drawn["scenes"], strict=True)
    }
    return Drawings(Markup(drawn["deck"]), openings)
