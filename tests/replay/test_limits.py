"""Past a limit the refusal is clear, in a process that has little memory and time."""

import pytest

from cardrules.authoring.limits import MOST, MOST_CHARACTERS
from kortskole.files.text import MB
from kortskole.project.lessons.limits import MOST_BYTES
from tests.benchmarks.limits import (
    LESSON,
    REPLAY,
    SWAPPING,
    example,
    faults_of,
    page,
    read_apart,
    replay_of_moves,
    unsolved,
)
from tests.files.test_yaml import ALIAS_BOMB

CAPS = {"megabytes": 500, "seconds": 30}
PLAY = f"{SWAPPING}{LESSON}goal: swapped\n"


def lesson_with(things, count):
    """A lesson with so many of these things."""
    swaps = ", ".join(["1 swap 3S 4S", "1 swap 4S 3S"] * count)[: 14 * count - 2]
    return {
        "steps": f"kind: example\n{LESSON}{SWAPPING}steps: [{'{say: A}, ' * count}]",
        "moves": f"kind: example\n{LESSON}{SWAPPING}steps: [{{do: [{swaps}]}}]",
        "goals": PLAY.replace("swapped", f"{{any: [{'swapped, ' * (count - 1)}]}}"),
        "mistakes": f"{PLAY}mistakes: [{'{try: play 3S, refused: vandtia.start}, ' * count}]",
        "choices": f"kind: predict\n{LESSON}{SWAPPING}ask: choices\nmoves: ready\n"
        f"choices: [{{text: A, if: readied}}, {'{text: B, if: won}, ' * (count - 1)}]",
        "characters": PLAY.replace("Do it.", "x" * count),
    }[things]


def write(folder, kind, content):
    file = folder / ("page.md" if kind == "page" else "file.yml")
    file.write_text(content, "utf-8")
    return file


@pytest.mark.parametrize(("things", "most"), [*MOST.items(), ("characters", MOST_CHARACTERS)])
def test_one_too_many_is_refused(tmp_path, things, most):
    [fault] = faults_of("lesson", write(tmp_path, "lesson", lesson_with(things, most + 1)))
    assert things in fault.message
    assert str(most) in fault.message


@pytest.mark.slow
@pytest.mark.parametrize(("things", "most"), [*MOST.items(), ("characters", MOST_CHARACTERS)])
def test_just_so_many_are_proved(tmp_path, things, most):
    assert faults_of("lesson", write(tmp_path, "lesson", lesson_with(things, most))) == []


REFUSED = {
    "a long lesson": ("lesson", lambda: example(20_000), "larger than 256 KB"),
    "many values": ("lesson", lambda: "a: [" + "1," * 120_000 + "]", "more than 20000 values"),
    "many goals": ("lesson", lambda: unsolved(2_000), "more than 100 goals"),
    "a lesson's aliases": ("lesson", lambda: ALIAS_BOMB, "values"),
    "aliases": ("replay", lambda: ALIAS_BOMB, "more than 100000 values"),
    "aliases in each document": ("replay", lambda: f"---\n{ALIAS_BOMB}" * 50, "too much in all"),
    "a long aliased text": (
        "replay",
        lambda: f"{REPLAY}name: &a 1 draw{' ' * 100_000}x\nmoves: [{'*a, ' * 90_000}]",
        "more than 100000 values",
    ),
    "many moves": ("replay", lambda: replay_of_moves(200_000), "more than 150000 values"),
    "nesting": ("replay", lambda: "[" * 5 * MB, "more than 50 deep"),
    "fillers": ("replay", lambda: REPLAY.replace("5H", '"?x999999999"'), "Use fewer fillers"),
    "one card many times": ("replay", lambda: REPLAY.replace("5H", "5H " * 100_000), "too often"),
    "many faults": ("replay", lambda: f"{REPLAY}moves: [{'x, ' * 20_000}]", "may be more faults"),
    "many fillers without quotes": ("lesson", lambda: "- [?x1]\n" * (MOST_BYTES // 8), "quotes"),
    "blanks": ("replay", lambda: "a:" + " " * MB + "b" + "\r" * 200_000, "Unknown key"),
    "accents": ("replay", lambda: "a: b" + "\u0301\u0323" * 200_000, "Unknown key"),
    "a long page": ("page", lambda: page(50_000), "larger than 1 MB"),
    "fences": ("page", lambda: "```a\n# { " * 100_000 + "{{ x }}", "Unknown macro"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_needs_little_memory_and_time(tmp_path, name):
    kind, make, words = REFUSED[name]
    faults, _, _ = read_apart(kind, write(tmp_path, kind, make()), **CAPS)
    assert words in "\n".join(faults)


@pytest.mark.parametrize("kind", ["lesson", "replay"])
def test_a_huge_file_is_not_read_whole(tmp_path, kind):
    with (tmp_path / "file.yml").open("wb") as file:
        file.truncate(2000 * MB)
    [fault], _, _ = read_apart(kind, tmp_path / "file.yml", **CAPS)
    assert "The file is larger than" in fault


@pytest.mark.slow
def test_a_long_replay_is_played(tmp_path):
    assert read_apart("replay", write(tmp_path, "replay", replay_of_moves(20_000)), **CAPS)[0] == []
