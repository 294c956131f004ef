"""Each scenario's opening table, drawn by the same JavaScript as in the browser."""

import json
from dataclasses import dataclass

from markupsafe import Markup

from cardrules.bridge.drawing import Json
from cardrules.bridge.lessons import scene_json
from kortskole.project.model import Project
from kortskole.site.packing.assets import WEB
from kortskole.site.packing.node import ToolError, run


@dataclass(frozen=True)
class Opening:
    scene: Json
    """Without its state, which holds the hidden cards."""
    table: Markup
    task: Markup


@dataclass(frozen=True)
class Drawings:
    deck: Markup
    openings: dict[tuple[str, str], Opening]
    """By language and scenario id."""


def draw_openings(project: Project) -> Drawings:
    """One run of Node draws them all."""
    scenes = {}
    for language in project.languages:
        for name, scenario in project.scenarios.items():
            lesson = scenario.lesson(language)
            scene = scene_json(lesson, lesson.opening())
            del scene["state"]
            scenes[language, name] = scene
    batch = {
        "names": {language: project.texts.card_names(language) for language in project.languages},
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
        key: Opening(scene, Markup(html["table"]), Markup(html["task"]))
        for (key, scene), html in zip(scenes.items(), drawn["scenes"], strict=True)
    }
    return Drawings(Markup(drawn["deck"]), openings)
