"""The replies that the build works out are the engine's own, and cover what readers do."""

import json
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortskole.checks.checked import Checked
from kortskole.jobs.memo import Memo
from kortskole.project.additions import read_additions
from kortskole.site.packing import replies
from kortskole.site.packing.replies.packing import packed, unpacked
from tests.build.support import write_files
from tests.ours import OURS, prove_files
from tests.sampling import EXTRA
from tests.tutorials import shipped
from tests.tutorials.in_pyodide import replies_from_pyodide
from tests.tutorials.support import LANGUAGES

JSON = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | st.sampled_from([0.0, 1.0, "", "0", "a"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["", "0", "a"]), inner),
)


def checked(names, additions=OURS):
    """As much of a project as the replies need."""
    proved, problems = prove_files([shipped.FILES[name] for name in names], LANGUAGES)
    assert problems == []
    project = SimpleNamespace(
        languages=LANGUAGES, games=(), additions=additions, texts=additions.texts
    )
    project.scenarios = {name: each.scenario for name, each in proved.items()}
    return Checked(project, {name: each.solution for name, each in proved.items()}, {}, ())


def exchanges(names, additions=OURS):
    for file, contents in replies.reply_files(checked(names, additions), Memo()):
        language, _, name = file.removesuffix(".json").split("/")
        lesson = shipped.scenario(name).source(language)
        for request, reply in unpacked(json.loads(contents)):
            yield {**request, "lesson": lesson, "language": language}, reply


@cache
def first_moves(name):
    """The answer to each action that is cached for the opening."""
    [(_, opening), *others] = [pair for pair in exchanges([name]) if pair[0]["language"] == "en"]
    return {
        request["action"]: reply["answer"]["kind"]
        for request, reply in others
        if request["call"] == "act" and request["state"] == opening["state"]
    }


@pytest.mark.parametrize(
    "names",
    [
        pytest.param(["speed-first-round"], id="one"),
        pytest.param(list(shipped.FILES)[::4], id="each fourth", marks=pytest.mark.slow),
        pytest.param(list(shipped.FILES), id="all", marks=EXTRA),
    ],
)
def test_each_cached_reply_is_pyodides(names):
    requests, cached = zip(*exchanges(names), strict=True)
    # Only a lesson with versions or fixed rules has the first of these.
    calls = {"openings", *(request["call"] for request in requests)}
    assert calls == {"openings", "open", "act", "reach", "hint"}
    fresh = replies_from_pyodide([json.dumps(request) for request in requests])
    for request, reply, text in zip(requests, cached, fresh, strict=True):
        assert json.dumps(reply, ensure_ascii=False, separators=(",", ":")) == text, request


def test_every_card_on_every_pile_is_cached_for_the_first_move():
    answers = first_moves("speed-first-round")
    reader, _ = shipped.scenario("speed-first-round").source("en")["position"]["players"]
    hand = reader["hand"].split()
    assert {f"play {card} {pile}" for card in hand for pile in (1, 2)} <= set(answers)
    assert (answers["play 6C 1"], answers["play 6C 2"]) == ("good", "refused")


def test_cards_of_one_rank_are_cached_in_either_order():
    [name, *_] = (each.id for each in shipped.scenarios() if each.teaches == "vandtia.several")
    moves = (action.split() for action in first_moves(name))
    pairs = {tuple(cards) for verb, *cards in moves if verb == "play" and len(cards) == 2}
    assert pairs
    assert pairs == {pair[::-1] for pair in pairs}


def test_a_changed_text_is_never_answered_from_an_earlier_build(tmp_path):
    def told(additions):
        answers = (reply.get("answer") for _, reply in exchanges(["speed-first-round"], additions))
        return " ".join(each["text"] for each in answers if each and each["kind"] == "refused")

    assert "6♣ can't go on Q♥." in told(OURS)
    write_files(tmp_path, {"messages/en/common.yml": b"refusals: {does_not_fit: Reworded.}"})
    reworded, problems = read_additions(tmp_path)
    assert problems == []
    assert "Reworded" in (after := told(reworded))
    assert "6♣ can't go on Q♥." not in after


def test_another_solution_gets_replies_of_its_own():
    solved = checked(["speed-first-round"])
    unsolved = replace(solved, solutions={"speed-first-round": ()})
    assert dict(replies.reply_files(solved, Memo())) != dict(replies.reply_files(unsolved, Memo()))


@settings(derandomize=True, deadline=None, max_examples=100)
@given(JSON)
def test_packing_loses_nothing(value):
    assert json.dumps(unpacked(json.loads(json.dumps(packed(value))))) == json.dumps(value)
