"""Each game is played to its end in each mode, and is then resumed, reviewed and replayed."""

import json
import re
from functools import cache

import pytest
from click.testing import CliRunner

from kortskole.commands.cli import main
from tests.matches.support import Table
from tests.tutorials.support import Reader

MODES = {
    "speed with a clock": {"game": "speed", "strength": "sharp"},
    "speed waits for me": {"game": "speed", "clock": False},
    "speed for two people": {"game": "speed", "people": 2, "refill": True},
    "speed refills": {"game": "speed", "refill": True, "language": "nb"},
    "speed with a call": {"game": "speed", "rules": {"victory_call": True, "same_rank": True}},
    "spit with a clock": {"game": "spit", "strength": "sharp"},
    "spit waits for me": {"game": "spit", "clock": False, "language": "nb"},
    "spit for two people": {"game": "spit", "people": 2},
    "vandtia for two": {"game": "vandtia", "strength": "sharp", "language": "nb"},
    "vandtia to the last": {"game": "vandtia", "seats": 3, "rules": {"play_to_last": True}},
    "vandtia for ten": {"game": "vandtia", "seats": 10, "rules": {"sevens_reset": True}},
    "eights for two": {"game": "eights", "strength": "sharp", "language": "nb"},
    "eights for five": {"game": "eights", "seats": 5, "rules": {"several": True, "draw_limit": 1}},
}


@cache
def finished(mode):
    return Table(**MODES[mode]).play()


def verbs(table, seat):
    return [move.split()[1] for move in table.moves if move.startswith(f"{seat} ")]


@pytest.mark.parametrize("mode", MODES)
def test_a_game_is_played_to_a_win(mode):
    table = finished(mode)
    winner, end = table.outcome["winner"], table.now
    assert not table.position.cards_of(winner)
    assert end["answer"]["kind"] == "solved"
    assert end["view"]["result"]
    assert end["cheer"] == (winner <= table.people)
    assert (end["computer"], end["countdown"], end["nextRound"]) == (None, None, None)
    assert all("play" in verbs(table, seat) for seat in table.position.seats)


@pytest.mark.parametrize("mode", MODES)
def test_the_saved_moves_give_the_same_table(mode):
    table = finished(mode)
    resumed = Table(**MODES[mode], moves=table.moves).now
    for key in ("state", "view", "over", "cheer", "standing"):
        assert resumed[key] == table.now[key]
    assert resumed["answer"]["text"] in table.now["answer"]["text"]


@pytest.mark.parametrize("mode", MODES)
def test_the_saved_moves_give_the_same_story(mode):
    table = finished(mode)
    assert table.call("story", moves=table.moves)["lines"] == table.told


@pytest.mark.parametrize("mode", MODES)
def test_the_end_is_told_once_and_shown_with_the_move_that_brought_it(mode):
    table = finished(mode)
    ending = Table(**MODES[mode], moves=table.moves).now["answer"]["text"]
    before, _, after = table.now["answer"]["text"].partition(ending)
    assert (bool(before), after) == (True, "")
    assert len(re.findall(r"\b(wins?|vinner)\b", table.told[-1])) == 1
    points = re.findall(r"(\d+) (?:points?|poeng)", ending)
    assert points == ([str(table.outcome["points"])] if table.game.name == "speed" else [])


def test_the_reader_is_told_to_swap_until_they_are_ready():
    table = Table("vandtia", seats=3)
    assert "swap hand cards and open cards" in table.now["task"]
    assert table.computer()
    assert "“Ready”" in table.now["task"]
    table.move("ready")
    assert table.now["task"] is None
    assert Table("speed").now["task"] is None


@pytest.mark.parametrize("mode", ["speed refills", "spit with a clock", "vandtia to the last"])
def test_a_game_is_taken_up_midway(mode):
    table = Table(**MODES[mode]).play(most_steps=25)
    resumed = Table(**MODES[mode], moves=table.moves)
    assert not table.now["over"]
    for key in ("state", "view", "computer", "countdown"):
        assert resumed.now[key] == table.now[key]


def replayed(table, folder):
    (file := folder / "game.yml").write_text(table.record()["file"], encoding="utf-8")
    result = CliRunner().invoke(main, ["replay", str(file), "--json"], catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize("mode", MODES)
def test_the_replay_file_comes_to_the_same_end(mode, tmp_path):
    table = finished(mode)
    replay = replayed(table, tmp_path)
    assert replay["verdicts"] == ["ok"] * len(table.moves)
    assert replay["outcome"] == json.loads(json.dumps(table.outcome))
    assert replay["position"] == json.loads(table.state)["position"]


def test_a_game_with_no_moves_yet_can_be_replayed(tmp_path):
    assert replayed(Table("spit"), tmp_path)["verdicts"] == []


@pytest.mark.parametrize("mode", MODES)
def test_the_recorded_example_is_stepped_to_the_same_end(mode):
    table = finished(mode)
    lesson = table.record()["lesson"]
    assert [move for step in lesson["steps"] for move in step["do"]] == table.moves
    reader, last = Reader(lesson, language=table.language), len(lesson["steps"])
    steps = range(1, last + 1) if mode == "speed refills" else (1, last)
    *earlier, final = reader.kinds(*(f"step {step}" for step in steps))
    assert (set(earlier), final) == ({"note"}, "solved")
    for zone in reader.scene["view"]["zones"]:
        assert zone["count"] == table.zone(zone["id"])["count"]


def test_the_last_step_of_the_example_shows_the_winning_move_and_the_points():
    table = finished("speed with a clock")
    lesson = table.record()["lesson"]
    answer = Reader(lesson).act(f"step {len(lesson['steps'])}")
    assert answer["text"] == f"{table.told[-1]} That was the whole game."


def test_the_victory_call_ends_the_game():
    table = finished("speed with a call")
    assert table.moves[-1] == f"{table.outcome['winner']} call"


def test_spit_goes_round_after_round():
    table = finished("spit with a clock")
    assert (verbs(table, 1) + verbs(table, 2)).count("claim") > 1


def test_playing_to_the_last_leaves_one_loser():
    table = finished("vandtia to the last")
    holders = [seat for seat in (1, 2, 3) if table.position.cards_of(seat)]
    assert holders == [table.outcome["loser"]]


def test_a_match_goes_on_until_a_player_has_the_total():
    setup, scores, deals = {"game": "speed", "target": 8, "refill": True}, [0, 0], []
    while setup:
        table = Table(**setup)
        deals.append(table.state)
        assert Table("speed", seed=table.now["deal"]).state == table.state
        outcome = table.play().outcome
        scores[outcome["winner"] - 1] += outcome["points"]
        setup = table.now["nextRound"]
        assert bool(setup) == (max(scores) < 8)
        assert [part.split()[-1] for part in table.now["standing"]] == [*map(str, scores), "8"]
        assert re.findall(r"wins?\b ?([\w ]*)", table.told[-1]) == [
            "the round" if setup else "the match"
        ]
    assert len(set(deals)) == len(deals) > 1


@pytest.mark.parametrize("mode", ["speed waits for me", "spit waits for me", "vandtia for two"])
def test_a_hint_shows_a_gesture_whenever_the_computer_is_not_about_to_move(mode):
    table, shown = Table(**MODES[mode]), 0
    for _ in range(30):
        ladder = table.play(most_steps=1).advise()
        assert ladder[0]["rule"] in table.game.rules
        if not table.now["computer"]:
            assert ladder[-1]["show"]
            shown += 1
    assert shown > 5
