"""The reader of links. `links.json` holds finished ones, which must be readable for good."""

import json
import time
from pathlib import Path
from random import Random

import pytest

from cardrules.making import limits
from tests.making.support import Teacher, written_in
from tests.sampling import EXTRA

TEACHER = Teacher()
KEPT = json.loads(Path(__file__).with_name("links.json").read_text("utf-8"))
WRITTEN = [written_in(each["payload"]) for each in KEPT]
FITS, _, GOAL, *_, EXAMPLE = (json.loads(each) for each in WRITTEN)
PARTS = "game teaches ask table seed task solved moves goal marks rules notes reveal"
EMPTY = ["", "", "", "", 0, "", "", [], "", {}, {}, [], False]
ODD = [
    *(
        None,
        True,
        -1,
        0,
        3,
        1.5,
        10**30,
        "",
        " ",
        "x",
        "swap",
        "\x00",
        "\ud800",
        "٣",
        "²",
        "9" * 300,
    ),
    *("{cards}", "<img src=x>", "wait", "2 draw", "play", "play AS 1", "blind 9", "1 play 8S none"),
    *("0 cards", "1 top pile", "1 with played times 0", "2 with played seat any", "1 did all"),
    *("1 did never", "0 empty nowhere", "1 by played x", "1 caused count", "1 with played card 7"),
    *([], [[]], [""], [1, 1], ["wait"] * 3, {}, {"turn": []}, {"seed": 1}, {"drawn": -5}),
    *({"turn": 2}, {"out": [1]}, {"suit": 9}, {"started": False}, {"several": True}, {"lower": 7}),
]


def link(parts, **changes):
    named = dict(zip(PARTS.split(), [*parts, *EMPTY[len(parts) :]], strict=True))
    return json.dumps([*(named | changes).values()])


@pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept["about"])
def test_a_link_that_has_been_sent_gives_the_same_task(kept):
    task = TEACHER.read(written_in(kept["payload"]))
    position = TEACHER.games[task["game"]].write_position(TEACHER.position(task["draft"]))
    assert (task["rule"], position) == (kept["rule"], kept["position"])
    assert task["scene"]["task"] == (kept["typed"] or task["scene"]["task"]) != ""
    reply = task["scene"]
    for action in kept["solution"]:
        reply = TEACHER.send("act", lesson=task["lesson"], state=reply["state"], action=action)
    assert reply["solved"]


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        ("", "damaged"),
        ("{}", "damaged"),
        ("[" * 5000, "damaged"),
        (WRITTEN[0][:-9], "damaged"),
        (link(FITS, seed="1"), "damaged"),
        (link(FITS, table=FITS[3].replace("5", "?")), "damaged"),
        (link(FITS, game="poker"), "game"),
        (link(FITS, teaches="cheating"), "unplayable"),
        (link(FITS, table="aa,/b,/c,d,,"), "unplayable"),
        (link(GOAL, goal="1 empty burned"), "unplayable"),
        (link(EXAMPLE, moves=EXAMPLE[7][::-1]), "unplayable"),
        (link(FITS) + " " * limits.MOST_BYTES, "large"),
        (link(FITS, task="x" * 201), "large"),
        (link(FITS, solved="x" * 301), "large"),
        (link(FITS, seed=10**30), "large"),
        (link(FITS, table="999999999,/b,/c,d,,"), "large"),
        (link(GOAL, goal="13 did burned"), "large"),
        (link(GOAL, moves=["wait"] * 13), "large"),
        (link(EXAMPLE, moves=["1 draw"] * 401), "large"),
        (link(EXAMPLE, notes=["x" * 201]), "large"),
    ],
    ids=lambda value: value[:10],
)
def test_a_bad_link_is_refused_for_its_own_reason(written, reason):
    assert TEACHER.read(written) == {"refused": reason}


def test_a_senders_words_are_one_line_of_plain_text():
    typed = "<b>{who}</b>\u202e\x00 a\n\nb \ud800"
    assert TEACHER.read(link(FITS, task=typed))["scene"]["task"] == "<b>{who}</b> a b"


def mutated(dice):
    parts = json.loads(link(json.loads(dice.choice(WRITTEN))))
    for _ in range(dice.choice([1, 1, 2, 3])):
        at = dice.choice([3, 3, 7, 8, 9, *range(len(parts))])
        way, text = dice.randrange(3), parts[at]
        if way == 0 and isinstance(text, str):
            cut = dice.randint(0, len(text))
            parts[at] = (
                text[:cut] + dice.choice(["", *"ahHzZ*019,/ "]) + text[cut + dice.randrange(2) :]
            )
        elif way == 1:
            parts[at] = json.loads(link(json.loads(dice.choice(WRITTEN))))[at]
        else:
            alike = [each for each in ODD if type(each) is type(text)]
            parts[at] = dice.choice(dice.choice([ODD, alike, alike]) or ODD)
            parts[at] = [parts[at]] if at == 7 and isinstance(parts[at], str) else parts[at]
    return json.dumps(parts)


@pytest.mark.parametrize(
    "seeds", [range(250), pytest.param(range(250, 8_000), marks=EXTRA)], ids=len
)
def test_any_link_is_a_task_that_can_be_played_or_is_refused(seeds):
    read = 0
    for seed in seeds:
        task = TEACHER.read(mutated(Random(seed)))
        if "refused" in task:
            assert task["refused"] in ("damaged", "large", "game", "unplayable"), seed
            continue
        read += 1
        assert TEACHER.send("hint", lesson=task["lesson"], state=task["scene"]["state"])["ladder"]
        if read % 4 == 0:
            assert {"fault", "written"} & {*TEACHER.prove(task["draft"])}, seed
    assert 0.1 < read / len(seeds) < 0.9


def crowded(hand, pile, others):
    """Six players have two decks, and the goal is far off."""
    table = "/".join([f"{hand},,1", *[f"{others},,1"] * 5, f",{pile},"])
    return link(GOAL, table=table, goal="0 plays 999", moves=["wait"], rules={})


def test_a_computer_player_with_too_many_ways_to_play_is_refused():
    eights = json.loads(WRITTEN[4])
    table = link(eights, table="2/48/1,a", marks={}, rules={"several": True})
    assert TEACHER.read(table) == {"refused": "large"}
    table = "/".join(["1,,1", "85,,1", *["1,,1"] * 4, ",,"])
    assert TEACHER.read(link(GOAL, table=table, moves=["wait"])) == {"refused": "large"}


@pytest.mark.parametrize("table", [(1, 92, 1), pytest.param((92, 0, 1), marks=EXTRA)])
def test_the_costliest_links_get_a_hint_in_good_time(table):
    began = time.process_time()
    task = TEACHER.read(crowded(*table))
    state = task["scene"]["state"]
    assert TEACHER.send("hint", lesson=task["lesson"], state=state)["ladder"]
    assert "fault" in TEACHER.prove(task["draft"])
    assert time.process_time() - began < 3
