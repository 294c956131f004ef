"""One recorded transcript gives the same bytes in CPython and in Pyodide."""

import json
import os
import subprocess
import sys

import pytest

from cardrules import bridge
from cardrules.core.registry import SHIPPED
from tests.tutorials import transcript
from tests.tutorials.in_pyodide import MAIN, replies_from_pyodide
from tests.tutorials.support import CATALOGUES


@pytest.fixture(scope="module")
def exchanges():
    return list(transcript.exchanges())


@pytest.fixture(scope="module")
def job(exchanges):
    return json.dumps([CATALOGUES, [each.request for each in exchanges]])


def answered(exchanges, *calls):
    """The requests and replies of these calls. An error tests little of a call, so is left out."""
    pairs = ((json.loads(each.request), each.parts) for each in exchanges)
    return [
        (asked, told) for asked, told in pairs if asked["call"] in calls and "error" not in told
    ]


def test_the_replies_are_the_recorded_ones(exchanges):
    found = [transcript.line(each) for each in exchanges]
    assert found == transcript.RECORD.read_text("utf-8").splitlines(), (
        "If the change is meant, run: make transcript"
    )


@pytest.mark.parametrize("call", bridge._CALLS)
def test_the_transcript_has_every_call_in_each_language(exchanges, call):
    languages = {request["language"] for request, _ in answered(exchanges, call)}
    assert languages == set(CATALOGUES), f"Add “{call}” to tests/tutorials/transcript.py."


def test_the_transcript_has_every_game_and_kind_of_lesson_and_answer(exchanges):
    lessons = [request["lesson"] for request, _ in answered(exchanges, "open")]
    assert {each["game"] for each in lessons} == set(SHIPPED)
    assert {each.get("kind", "play") for each in lessons} == {"play", "deal", "predict", "example"}
    answers = [reply["answer"] for _, reply in answered(exchanges, "act", "reach")]
    kinds = {answer["kind"] for answer in answers if answer}
    assert kinds == {"refused", "out_of_reach", "good", "solved", "note"}


def test_the_transcript_plays_referees_and_practises_every_game(exchanges):
    turns = answered(exchanges, "move", "computer")
    assert {request["setup"]["game"] for request, reply in turns if reply["moves"]} == set(SHIPPED)
    assert any(reply["over"] for _, reply in turns)
    assert any(reply["tip"] for _, reply in answered(exchanges, "coach"))
    for call, result in (("referee", "headline"), ("practise", "lesson")):
        games = {request["game"] for request, reply in answered(exchanges, call) if reply[result]}
        assert games == set(SHIPPED)


@pytest.mark.parametrize("seed", ["1", "4242"])
def test_no_reply_depends_on_hashing(exchanges, job, seed):
    output = subprocess.check_output(
        [sys.executable, "-c", f"{MAIN}\nprint(main(sys.stdin.read()))"],
        input=job.encode(),
        env=os.environ | {"PYTHONHASHSEED": seed},
    )
    assert json.loads(output)[1] == [each.reply for each in exchanges]


def test_pyodide_gives_the_same_replies(exchanges):
    requests = [each.request for each in exchanges]
    assert replies_from_pyodide(requests) == [each.reply for each in exchanges]
