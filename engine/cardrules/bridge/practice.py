"""The call of Practice.

`practise` takes `game`, `rules`, `rule`, that rule's `stock` of situations, and a `seed`. Its task
is a lesson with its opening scene, which the calls of a lesson then take.
"""

from cardrules.bridge.answers import pointer_json
from cardrules.bridge.context import Context
from cardrules.bridge.drawing import Json
from cardrules.bridge.lessons import scene_json
from cardrules.bridge.shelf import shelved_lesson
from cardrules.core.fields import Field
from cardrules.practice.forms import find_task


def _practise(request: Field, context: Context) -> Json:
    game = context.games.read(request["game"])
    house, rule = game.read_house_rules(request["rules"]), request["rule"].choice(game.rules)
    task = find_task(
        game, house, rule, request["stock"], request["seed"].integer(), context.catalogue
    )
    if not task:
        return {"lesson": None}
    lesson = shelved_lesson(Field(task.lesson), Field(house.switches()), context)
    return {
        "lesson": task.lesson,
        "scene": scene_json(lesson, lesson.opening()),
        "look": task.look and pointer_json(task.look),
        "chance": round(task.chance, 3),
    }


CALLS = {"practise": _practise}
