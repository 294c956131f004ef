"""What holds for every reply along the solution of every shipped lesson."""

import json
from functools import cache
from typing import NamedTuple

import pytest

from cardrules.bridge.lessons import scene_json
from cardrules.core.fields import Field
from tests.tutorials.shipped import FILES, scenario
from tests.tutorials.support import Reader, cards_named, lesson_of

MOST_STEPS = 100
pytestmark = pytest.mark.parametrize("name", FILES)


class Step(NamedTuple):
    reply: dict
    state: object
    """As the lesson made it, without ever going through JSON."""
    visible: set
    """The cards that the reader saw at some moment of the step."""
    ladder: list


def without_prose(value):
    """An author may tell of any card, so only the engine's own words are left."""
    if isinstance(value, dict):
        prose = ("task", "solved", "say", "text")
        return {key: "…" if key in prose else without_prose(each) for key, each in value.items()}
    return list(map(without_prose, value)) if isinstance(value, list) else value


def faces(lesson, position):
    """The cards in sight, by the game's own account and the lesson's `reveal`."""
    sight = lesson.game.sight(position, 1)
    revealed = [card for zone in lesson.revealed for card in position[zone]]
    return {str(card) for zone in sight.cards for card in [*sight.faces(zone), *revealed]}


def glimpsed(lesson, move):
    """The cards in sight before a move, and after each of its events."""
    cards, piles = faces(lesson, move.before), move.before.piles.thaw()
    for event in move.events:
        piles |= event.carried_out(piles)
        cards |= faces(lesson, move.after.with_piles(piles))
    return cards


@cache
def walk(name):
    source = without_prose(scenario(name).source("en"))
    lesson, reader = lesson_of(source), Reader(source)
    state = lesson.opening()
    visible = faces(lesson, getattr(state, "position", lesson.position))
    steps = [Step(reader.scene, state, visible, reader.ladder())]
    while not reader.scene["solved"]:
        assert len(steps) < MOST_STEPS
        action = lesson.hint(state).action
        response = lesson.act(state, Field(action))
        reader.act(action)
        state = response.state
        during = visible.union(*(glimpsed(lesson, move) for move in response.played))
        visible = faces(lesson, response.played[-1].after) if response.played else visible
        steps.append(Step(reader.scene, state, during, []))
    return lesson, steps


def test_every_state_comes_back_from_json_as_it_was(name):
    lesson, steps = walk(name)
    for step in steps:
        assert lesson.read_state(Field(json.loads(step.reply["state"]))) == step.state
        direct = json.loads(json.dumps(scene_json(lesson, step.state)))
        assert {key: step.reply[key] for key in direct} == direct


def test_nothing_outside_the_state_names_a_card_that_the_reader_cannot_see(name):
    for step in walk(name)[1]:
        assert cards_named([{**step.reply, "state": None}, step.ladder]) <= step.visible


def test_frames_lead_from_one_view_to_the_next(name):
    def lying(zones):
        return {zone["id"]: (zone["count"], zone["cards"]) for zone in zones}

    first, *later = (step.reply for step in walk(name)[1])
    table = lying(first["view"]["zones"])
    for reply in later:
        for frame in reply["frames"]:
            for flight in frame["flights"]:
                assert flight["source"]["index"] < table[flight["source"]["zone"]][0]
            table |= lying(frame["zones"])
        assert table == lying(reply["view"]["zones"])
