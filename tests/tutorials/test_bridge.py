"""The bridge answers whatever it is sent, and a fault is an error reply."""

import json
from importlib import import_module

import pytest

from cardrules import bridge
from cardrules.core.registry import SHIPPED
from tests.ours import OURS
from tests.tutorials.support import CATALOGUES, Reader, fresh, played, send, speed

NESTED = {
    "all": [
        {"within": {"moves": 3, "goal": {"in_order": [played("6C"), played("5D")]}}},
        {"any": [{"stuck": 1}, "drew"]},
        {"never": "turned"},
    ]
}
LESSONS = {
    "play": (speed("6C 5D 2C", goal=NESTED, opponent="computer"), "play 6C 1"),
    "deal": (fresh("speed", kind="deal", deal="centre-1"), "deal centre-1"),
    "fits": (speed("6C 2C", kind="predict", ask="fits"), "check 6C"),
    "allowed": (speed("6C 2C", kind="predict", ask="allowed", moves="draw"), "choose 1"),
    "example": (speed("6C 2C", kind="example", steps=[{"do": "play 6C 1"}]), "step 1"),
}
JUNK = [None, True, -1, 99, 1.5, "", "junk", [], [[]], {}, {"junk": 1}]


def request_for(name, call="act"):
    lesson, action = LESSONS[name]
    state = Reader(lesson).state
    return {"call": call, "language": "en", "lesson": lesson, "state": state, "action": action}


def damaged(value):
    """Copies of a JSON value, each with one part at any depth replaced by junk."""
    yield from JUNK
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from ({**value, key: worse} for worse in damaged(inner))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from ([*value[:index], worse, *value[index + 1 :]] for worse in damaged(inner))


@pytest.mark.parametrize("text", ["", "{", "[" * 100_000, "9" * 5000], ids=len)
def test_text_that_is_not_json_gets_an_error_reply(text):
    reply = json.loads(bridge.call(SHIPPED, CATALOGUES, text))
    assert reply == {"error": {"code": "not_json", "path": [], "facts": {}}}


@pytest.mark.parametrize(
    ("name", "change", "code", "path"),
    [
        ("play", {"call": "shuffle"}, "unknown_choice", ["call"]),
        ("play", {"language": "sv"}, "unknown_choice", ["language"]),
        ("play", {"lesson": None}, "missing", ["lesson", "game"]),
        ("play", {"state": None}, "missing", ["state"]),
        ("play", {"state": "{"}, "not_json", ["state"]),
        ("play", {"action": "play 1C 1"}, "unknown_card", ["action"]),
        ("play", {"action": "2 draw"}, "not_the_reader", ["action"]),
        ("play", {"call": "open", "rules": {"x": True}}, "unknown_house_rule", ["rules", "x"]),
        ("deal", {"action": "deal hand-2"}, "unknown_zone", ["action"]),
        ("fits", {"action": "check 3C"}, "unknown_choice", ["action"]),
        ("allowed", {"action": "choose 3"}, "unknown_choice", ["action"]),
        ("example", {"action": "step 2"}, "no_such_step", ["action"]),
        ("example", {"action": "step -1"}, "not_a_number", ["action"]),
        ("example", {"action": "step " + "9" * 5000}, "not_a_number", ["action"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_request_gets_an_error_reply_that_says_where(name, change, code, path):
    error = send(**request_for(name) | change)["error"]
    assert (error["code"], error["path"]) == (code, path)


@pytest.mark.parametrize("progress", [5, [], [0, 0, 0], [2, 0, 0], [0, [0, 0, 0], 0]], ids=str)
def test_progress_from_another_goal_gets_an_error_reply(progress):
    request = request_for("play")
    state = json.dumps(json.loads(request["state"]) | {"progress": progress})
    assert send(**request | {"state": state})["error"]["path"][:2] == ["state", "progress"]


@pytest.mark.parametrize("name", LESSONS)
def test_junk_anywhere_in_a_request_or_its_state_gets_a_scene_or_a_known_error(name):
    request = request_for(name)
    states = damaged(json.loads(request["state"]))
    requests = [*damaged(request), *(request | {"state": json.dumps(state)} for state in states)]
    replies = [json.loads(bridge.call(SHIPPED, CATALOGUES, json.dumps(each))) for each in requests]
    codes = {reply["error"]["code"] for reply in replies if "view" not in reply}
    assert codes
    assert codes <= {key.partition(".")[2] for key in OURS.texts.catalogue("errors")}


def test_an_old_state_gives_the_same_reply_whatever_came_between():
    request = request_for("play")
    first = send(**request)
    assert send(**request | {"state": first["state"], "action": "play 5D 1"})["solved"]
    assert send(**request) == first


def test_the_state_holds_no_history():
    lesson = speed("6C KS 2C", goal=played("2C"))
    one, other = Reader(lesson), Reader(lesson)
    one.act("play 6C 1", "play KS 2")
    assert other.kinds("play 2C 1", "play KS 2", "play 6C 1") == ["refused", "good", "good"]
    assert one.state == other.state


def test_the_state_is_the_same_in_both_languages_and_keeps_its_house_rules():
    lesson = speed("7H 2C", goal="played")
    english, norwegian = (Reader(lesson, {"same_rank": True}, code) for code in ("en", "nb"))
    assert english.state == norwegian.state
    reply = english.call("act", state=english.state, action="play 7H 1", rules={"same_rank": False})
    assert reply["solved"]


def test_the_bridge_knows_the_calls_of_each_of_its_modules():
    for module, names in bridge._MODULES.items():
        assert list(import_module(f"cardrules.bridge.{module}").CALLS) == names.split()
