"""The calls of a lesson. Each has `lesson`, and then:

open      rules            the opening scene, under the reader's house rules
openings                   its versions', with no state. The first that holds is the reader's
act       state, action    the next scene, the answer, and the frames that lead there
reach     state, action    an answer if that action put the goal out of reach
hint      state            a ladder of hints
"""

from collections.abc import Hashable
from functools import lru_cache

from cardrules.bridge.answers import answer_json, ladder_json
from cardrules.bridge.context import Context
from cardrules.bridge.drawing import Json, frames_json, view_json
from cardrules.bridge.shelf import shelved_lesson
from cardrules.bridge.text import read_state, write_json
from cardrules.core.fields import Field
from cardrules.core.house_rules import turned, unusual_switches
from cardrules.core.view import View
from cardrules.tutor.exercise import Attempt
from cardrules.tutor.lesson import AnyLesson, Scene
from cardrules.tutor.reading import read_lesson, turning_points

_RECENT = 8
"""States that stay read and drawn. A refused move changes neither, and a reader may try many."""


def scene_json(lesson: AnyLesson, state: object) -> Json:
    return _scene_json(lesson, state, lesson.scene(state))


@lru_cache(maxsize=_RECENT)
def _drawn(lesson: AnyLesson, state: Hashable, history: Hashable) -> tuple[Json, View]:
    """Two states are equal whatever moves led to them, but are not written alike."""
    scene = lesson.scene(state)
    return _scene_json(lesson, state, scene), scene.view


def _history(state: object) -> Hashable:
    return state.position.public_moves if isinstance(state, Attempt) else ()


def _scene_json(lesson: AnyLesson, state: object, scene: Scene) -> Json:
    chosen, wording = unusual_switches(lesson.rules.chosen), lesson.wording
    imposed = [
        {"on": not wording.goes_without(each), "name": wording.setting_name(each)}
        for each in lesson.rules.imposed
    ]
    return {
        "state": write_json({"rules": chosen, **lesson.write_state(state)}),
        "view": view_json(scene.view, lesson.wording),
        "task": scene.task,
        "solved": scene.solved,
        "tally": scene.tally,
        "choices": scene.choices,
        "step": scene.step,
        **({"imposed": imposed} if imposed else {}),
    }


def hints_json(lesson: AnyLesson, state: object) -> list[Json]:
    return ladder_json(lesson.hint(state), lesson.scene(state).view, lesson.wording)


def _open(request: Field, context: Context) -> Json:
    lesson = shelved_lesson(request["lesson"], request["rules"], context)
    return scene_json(lesson, lesson.opening())


def _openings(request: Field, context: Context) -> Json:
    game = context.games.read(request["lesson"]["game"])
    found = []
    for when in turning_points(game, request["lesson"], context.catalogue):
        rules = unusual_switches(turned(game.house_rules(), *when))
        lesson = read_lesson(game, request["lesson"], Field(rules), context.catalogue)
        scene = scene_json(lesson, lesson.opening())
        del scene["state"]
        found.append({"when": [*map(str, when)], "scene": scene})
    return {"openings": found}


def _act(request: Field, context: Context) -> Json:
    lesson, state = _resumed(request, context)
    response = lesson.act(state, request["action"])
    scene, view = _drawn(lesson, response.state, _history(response.state))
    return {
        **scene,
        "answer": answer_json(lesson, response.answer, lesson.rules.imposed),
        "frames": frames_json(lesson.in_charge(response.state), view, response.played),
    }


def _reach(request: Field, context: Context) -> Json:
    lesson, state = _resumed(request, context)
    answer = lesson.reach(state, request["action"])
    return {"answer": answer and answer_json(lesson, answer)}


def _hint(request: Field, context: Context) -> Json:
    return {"ladder": hints_json(*_resumed(request, context))}


def _resumed(request: Field, context: Context) -> tuple[AnyLesson, object]:
    stored = read_state(request["state"])
    lesson = shelved_lesson(request["lesson"], stored["rules"], context)
    return lesson, _state(lesson, request["state"])


@lru_cache(maxsize=_RECENT)
def _state(lesson: AnyLesson, field: Field) -> object:
    return lesson.read_state(read_state(field))


CALLS = {"open": _open, "openings": _openings, "act": _act, "reach": _reach, "hint": _hint}
