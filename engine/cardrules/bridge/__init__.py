"""The boundary with the browser: one stateless call, JSON in and JSON out.

A request has `call`, `language` and `lesson`, and then:

    open    rules            the opening scene, under the reader's house rules
    act     state, action    the next scene, the answer, and the frames that lead there
    reach   state, action    an answer if that action put the goal out of reach
    hint    state            a ladder of hints

`state` is text from an earlier reply, which the page keeps but never reads.
"""

import json
from collections.abc import Mapping

from cardrules.bridge.answers import answer_json, ladder_json
from cardrules.bridge.drawing import Json, frames_json, view_json
from cardrules.fields import Field, InputError
from cardrules.tutor.kinds import read_lesson
from cardrules.tutor.lesson import AnyLesson
from cardrules.wording import Catalogue


def call(catalogues: Mapping[str, Catalogue], request: str) -> str:
    try:
        reply = reply_to(Field(_parsed(request, ())), catalogues)
    except InputError as error:
        facts = {name: str(value) for name, value in error.facts.items()}
        reply = {"error": {"code": error.code, "path": error.path, "facts": facts}}
    return _text(reply)


def reply_to(request: Field, catalogues: Mapping[str, Catalogue]) -> Json:
    name = request["call"].choice(("open", "act", "reach", "hint"))
    catalogue = catalogues[request["language"].choice(catalogues)]
    if name == "open":
        lesson = read_lesson(request["lesson"], request["rules"], catalogue)
        return scene_json(lesson, lesson.opening())

    stored = Field(_parsed(request["state"].text(), ("state",)), ("state",))
    lesson = read_lesson(request["lesson"], stored["rules"], catalogue)
    state = lesson.read_state(stored)
    if name == "hint":
        return {"ladder": ladder_json(lesson, state)}
    if name == "reach":
        answer = lesson.reach(state, request["action"])
        return {"answer": answer and answer_json(lesson, answer)}
    response = lesson.act(state, request["action"])
    layout = lesson.scene(response.state).view.layout
    return {
        **scene_json(lesson, response.state),
        "answer": answer_json(lesson, response.answer),
        "frames": frames_json(lesson.in_charge(response.state), layout, response.played),
    }


def scene_json(lesson: AnyLesson, state: object) -> Json:
    scene = lesson.scene(state)
    return {
        "state": _text({"rules": lesson.house.switches(), **lesson.write_state(state)}),
        "view": view_json(scene.view, lesson.wording),
        "task": scene.task,
        "solved": scene.solved,
        "tally": scene.tally,
        "choices": scene.choices,
        "step": scene.step,
    }


def _parsed(text: str, path: tuple[str, ...]) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        # Python's own wording differs between versions, and replies may not.
        raise InputError("not_json", path) from error


def _text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
