"""`kortskole replay`, as its user meets it."""

import json
import re
import subprocess
import sys
from textwrap import dedent

import pytest
from click.testing import CliRunner

from kortskole.commands.cli import main

SPEED = """\
name: an ace goes on a king
game: speed
position:
  players: [{hand: AS 9D 10H, draw: 4C}, {hand: 5H}]
  centre: [3D KH, 7C]
moves: [1 play 9D 1, 1 play AS 1]
"""
VANDTIA = """\
game: vandtia
position:
  players: [{hand: 8S 8H, open: 3S 4S, hidden: 5S 6S}, {hand: 9S}, {hand: JS}]
  burned: 2S 2H
"""
SWAPPING = VANDTIA + "  turn: swap\n  ready: [2, 1]\n"
WON = "game: vandtia\nposition: {players: [{}, {hand: 9S}], out: [1]}\n"


@pytest.fixture
def replay(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def replay(text, *options):
        (tmp_path / "game.yml").write_text(text, encoding="utf-8")
        return CliRunner().invoke(main, ["replay", "game.yml", *options], catch_exceptions=False)

    return replay


def test_json_has_the_verdicts_and_the_table_at_the_end(replay):
    result = replay(SPEED, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    assert json.loads(result.stdout) == {
        "document": 1,
        "name": "an ace goes on a king",
        "game": "speed",
        "verdicts": ["speed.one-rank", "ok"],
        "position": {
            "players": [{"hand": "9D 10H", "draw": "4C"}, {"hand": "5H", "draw": ""}],
            "centre": ["3D KH AS", "7C"],
            "reserves": ["", ""],
            "started": True,
            "called": None,
            "seed": 0,
        },
        "legal": ["1 draw"],
        "outcome": None,
        "unmet": [],
    }


@pytest.mark.parametrize("text", [SPEED, SWAPPING, WON])
def test_the_output_is_valid_as_a_position_and_as_an_expectation(replay, text):
    line = json.loads(replay(text, "--json").stdout)
    expect = {key: line[key] for key in ("position", "legal", "outcome")}
    again = {"game": line["game"], "position": line["position"], "expect": expect}
    assert replay(json.dumps(again)).exit_code == 0


def test_words_tell_the_same(replay):
    told = replay(SPEED).stdout
    assert "Stress: an ace goes on a king" in told
    assert "1 play 9D 1: refused by speed.one-rank. 9♦ can't go on K♥." in told
    assert "1 play AS 1: ok. Player 1 plays A♠ on K♥." in told
    assert "centre pile 1: 3D KH AS" in told
    assert "Legal moves: 1 draw\nOutcome: the game goes on" in told


@pytest.mark.parametrize(
    ("text", "expect"),
    [
        (SPEED, "position: {players: [{hand: th 9♦}, {}]}"),
        (SPEED, 'position: {centre: ["?x2 as", 7c], reserves: ["", null]}'),
        (SPEED, "position: {started: true, called: null, seed: 0}"),
        (SPEED, "outcome: null"),
        (VANDTIA, "position: {players: [{open: 4S 3S}, {}, {}], burned: 2H 2S}"),
        (VANDTIA, "legal: [1 play 8h 8s, 1 PLAY 8H, 1 play 8♠]"),
        (SWAPPING, "position: {ready: [1, 2], turn: swap}"),
        (WON, "outcome: {winner: 1}"),
    ],
)
def test_expectations_are_compared_as_values(replay, text, expect):
    assert replay(f"{text}expect:\n  {expect}\n").exit_code == 0


@pytest.mark.parametrize(
    ("text", "expect", "words"),
    [
        (SPEED, "verdicts: [ok, ok]", "move 1 (1 play 9D 1): expected ok, found speed.one-rank"),
        (SPEED, "verdicts: [speed.one-rank]", "number of verdicts: expected 1, found 2"),
        (SPEED, "verdicts: [speed.rank, ok]", "no rule of this game"),
        (
            SPEED,
            "position: {centre: [KH 3D AS, 7C]}",
            "centre 1: expected KH 3D AS, found 3D KH AS",
        ),
        (
            SPEED,
            "position: {players: [{draw: }, {}]}",
            "seat 1's draw: expected no cards, found 4C",
        ),
        (SPEED, "position: {players: [{hand: 9D 9D}, {}]}", "expected 9D 9D, found 9D 10H"),
        (SPEED, "position: {players: [{}]}", "number of players: expected 1, found 2"),
        (SPEED, "position: {started: false}", "started: expected false, found true"),
        (SPEED, "legal: []", "found, but not expected: 1 draw"),
        (SPEED, "legal: [1 draw, 2 draw]", "expected, but not found: 2 draw"),
        (SPEED, "outcome: {winner: null}", "found a game that goes on"),
        (VANDTIA, "position: {players: [{hidden: 6S 5S}, {}, {}]}", "expected 6S 5S, found 5S 6S"),
        (VANDTIA, "position: {turn: null}", "turn: expected null, found 1"),
        (WON, "outcome: null", "expected a game that goes on"),
        (WON, "outcome: {winner: 2}", "winner: expected 2, found 1"),
    ],
)
def test_an_unmet_expectation_says_what_differed_and_where(replay, text, expect, words):
    document = f"{text}expect:\n  {expect}\n"
    as_json, told = replay(document, "--json"), replay(document)
    assert (as_json.exit_code, told.exit_code) == (1, 1)
    assert as_json.stderr.startswith(f"game.yml:{len(document.splitlines())}: ")
    assert words in as_json.stderr
    assert words in json.loads(as_json.stdout)["unmet"][0]
    assert words in told.stdout


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("just words", 1, "keys and values"),
        ("name: x", 1, "“game” needs a value"),
        ("game: speed", 1, "“position” needs a value"),
        (SPEED.replace("speed", "sped"), 2, "Did you mean “speed”?"),
        (SPEED.replace("draw:", "drow:"), 4, "Did you mean “draw”?"),
        (SPEED.replace("7C", "7X"), 5, "Unknown card “7X”"),
        (SPEED.replace("7C", "AS"), 5, "AS appears too often"),
        (SPEED.replace("7C", '""'), 5, "A centre pile is empty"),
        (SPEED.replace("AS 1", "AS 3"), 6, "no centre pile 3"),
        (SPEED.replace("AS 1", "AS"), 6, "SEAT play CARD PILE"),
        (SPEED + "rules: {samerank: true}", 7, "Did you mean “same_rank”?"),
        (SPEED + "rules: {same_rank: 1}", 7, "true or false"),
        (SPEED + "expected: {}", 7, "Did you mean “expect”?"),
        (SPEED + "expect: {verdict: []}", 7, "Did you mean “verdicts”?"),
        (SPEED + "expect: {position: {turn: 1}}", 7, "Unknown key “turn”"),
        (SPEED + "expect: {position: {players: [{}, {}, {open: 7S}]}}", 7, "Unknown key “open”"),
        (SPEED + "expect: {position: {seed: false}}", 7, "whole number"),
        (SPEED + "expect: {outcome: {loser: 1}}", 7, "Unknown key “loser”"),
        (SPEED + "expect: {legal: [1 jump]}", 7, "Unknown verb “jump”"),
    ],
)
def test_an_error_goes_to_standard_error_with_its_file_and_line(replay, text, line, words):
    result = replay(text, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"game.yml:{line}: ")
    assert words in result.stderr


def test_an_error_stops_no_other_document_and_outranks_an_unmet_expectation(replay):
    documents = ["game: [\n", SPEED, "game: chess\n", SPEED + "expect: {legal: []}\n"]
    result = replay("---\n".join(documents), "--json")
    assert result.exit_code == 2
    assert [json.loads(line)["document"] for line in result.stdout.splitlines()] == [2, 4]
    assert re.findall(r"^game.yml:(\d+)", result.stderr, re.MULTILINE) == ["1", "10", "18"]


def test_a_missing_file_is_an_error(tmp_path):
    result = CliRunner().invoke(main, ["replay", str(tmp_path / "gone.yml")])
    assert result.exit_code == 2
    assert "gone.yml: There is no such file" in result.stderr


def test_the_example_in_the_help_replays(replay):
    example = dedent(replay("", "--help").stdout.split("\n\n")[3])
    assert json.loads(replay(example, "--json").stdout)["verdicts"] == ["speed.one-rank", "ok"]


def test_the_command_does_not_import_mkdocs():
    code = "import sys, kortskole.commands.cli; print('mkdocs' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
