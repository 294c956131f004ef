"""The bridge reads a lesson once, and its replies still follow from its arguments alone."""

import json
from copy import copy

from cardrules import bridge
from cardrules.core.registry import SHIPPED
from cardrules.games import speed as speed_module
from cardrules.tutor.kinds.example import ExampleLesson
from tests.matches.support import Table
from tests.tutorials.support import CATALOGUES, Reader, send, speed

ALLOWED = speed("6C 2C", kind="predict", ask="allowed", moves="play 6C 1")


def test_a_step_of_a_long_example_is_not_replayed_from_the_deal(monkeypatch):
    example = Table("speed").play().record()["lesson"]
    reader, last = Reader(example), len(example["steps"])
    assert last > 40
    played, play_through = [], ExampleLesson.play_through

    def watched(lesson, position, fields):
        played.append([field.value for field in fields])
        return play_through(lesson, position, fields)

    monkeypatch.setattr(ExampleLesson, "play_through", watched)
    views = {}
    for step in range(1, last + 1):
        reader.act(f"step {step}")
        views[step] = reader.scene["view"]
    assert played == [step["do"] for step in example["steps"]]
    for step in reversed(views):
        played.clear()
        reader.act(f"step {step}")
        assert reader.scene["view"] == views[step]
        assert len(played) < 10


def test_an_edited_catalogue_is_seen():
    catalogues = {"en": dict(CATALOGUES["en"])}
    request = json.dumps({"call": "open", "language": "en", "lesson": ALLOWED})
    assert "Aye" not in bridge.call(SHIPPED, catalogues, request)
    catalogues["en"]["speed.predict.allowed"] = "Aye"
    assert json.loads(bridge.call(SHIPPED, catalogues, request))["choices"][0] == "Aye"


def test_an_edited_game_is_seen(monkeypatch):
    assert Reader(ALLOWED).faces("hand-1") == ["2C", "6C"]
    edited = copy(speed_module.GAME)
    edited.faces_shown = lambda position, seat, zone: 0
    monkeypatch.setattr(speed_module, "GAME", edited)
    assert Reader(ALLOWED).faces("hand-1") == []


def test_values_that_python_holds_equal_are_told_apart():
    def opened(same_rank):
        return send(call="open", language="en", lesson=ALLOWED, rules={"same_rank": same_rank})

    assert "view" in opened(True)
    assert opened(1)["error"]["code"] == "not_a_flag"
