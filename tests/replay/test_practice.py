"""`kortskole practice`, as an author meets it."""

import json
import os
import subprocess
import sys

import pytest
import yaml
from click.testing import CliRunner

from cardrules.core.registry import SHIPPED
from cardrules.practice.mining import mine
from kortskole.commands.cli import main
from kortskole.commands.replay import practice
from tests.additions.support import OwnProject
from tests.engine.games import MAIN_RULES, stocks


@pytest.fixture(autouse=True)
def _outside_any_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Our games are mined once for all the tests.
    monkeypatch.setattr(
        practice, "mine", lambda game: stocks(game.name) if game.name in MAIN_RULES else mine(game)
    )


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)


def printed(*arguments):
    result = run("practice", *arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def documents(text):
    return list(yaml.safe_load_all(text))


def replayed(text, folder):
    (folder / "tasks.yml").write_text(text, "utf-8")
    result = run("replay", "tasks.yml", "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("game", MAIN_RULES)
def test_replay_agrees_with_every_answer(game, tmp_path):
    text = printed(game, "--count", 50)
    tasks = documents(text)
    assert len(replayed(text, tmp_path)) == len(tasks) == 50
    assert set(MAIN_RULES[game]) <= {task["name"].split()[0] for task in tasks}
    assert {task["name"].split()[0] for task in tasks} <= set(SHIPPED[game].rules)
    for task in tasks:
        assert "?" not in json.dumps(task["position"])
        assert list(task["position"]) == list(SHIPPED[game].write_position(deal_of(game)))
        assert any(task["expect"].values())
        if "Pick them all" in task["name"]:
            assert task["expect"]["legal"]
        if "What happens" in task["name"]:
            assert task["expect"]["position"]


def deal_of(name):
    game = SHIPPED[name]
    return game.deal(2, 0, game.house_rules())


@pytest.mark.slow
def test_one_rule_gives_tasks_that_all_differ():
    tasks = documents(printed("vandtia", "--rule", "vandtia.last-card", "--count", 200))
    assert all(task["name"].startswith("vandtia.last-card ") for task in tasks)
    assert len({json.dumps([task["name"], task["position"]]) for task in tasks}) == 200


def test_a_rule_may_be_named_without_its_game():
    assert printed("speed", "--rule", "ace") == printed("speed", "--rule", "speed.ace")


def test_another_seed_gives_other_tasks():
    assert printed("spit", "--seed", 1) != printed("spit", "--seed", 2)


@pytest.mark.slow
def test_the_same_seed_gives_the_same_output_whatever_the_order_of_sets():
    def output(hash_seed):
        code = "from kortskole.commands.cli import main; main()"
        command = [sys.executable, "-c", code, "practice", "speed", "--count", "40", "--seed", "7"]
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.run(command, env=environment, capture_output=True, check=True).stdout

    assert output("1") == output("2")


def test_a_rule_that_needs_a_house_rule_gets_it(tmp_path):
    text = printed("vandtia", "--rule", "vandtia.seven", "--count", 3)
    assert [task["rules"] for task in documents(text)] == [{"sevens_reset": True}] * 3
    assert len(replayed(text, tmp_path)) == 3


@pytest.mark.parametrize("game", ["echo", pytest.param("climb", marks=pytest.mark.slow)])
def test_a_projects_own_game_has_tasks(game, tmp_path):
    project = OwnProject(tmp_path, games=[game])
    project.write("kortskole.yml", f"games: [{game}]\n")
    text = printed(game, "--count", 24)
    assert len(replayed(text, tmp_path)) == 24
    rules = project.additions().games[game].rules
    assert {task["name"].split()[0] for task in documents(text)} == set(rules)


def test_a_fault_in_a_projects_game_is_told_at_its_line(tmp_path):
    project = OwnProject(tmp_path)
    project.write("kortskole.yml", "games: [echo]\n")
    project.edit("games/echo.py", "table.top(STOCK)", "table.tip(STOCK)")
    result = run("practice", "echo")
    assert result.exit_code == 2
    assert project.place("games/echo.py", "table.tip") in result.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (
            ["spede"],
            "Unknown game “spede”. The games are: speed, spit, vandtia, eights. Did you mean",
        ),
        (["speed", "--rule", "speed.acee"], "Did you mean “speed.ace”?"),
        (["speed", "--rule", "spit.slap"], "Unknown rule “spit.slap”. This game has: speed.setup,"),
        (["speed", "--rule", ""], "Unknown rule"),
        (["speed", "--rule", "speed.points"], "There are no practice tasks for “speed.points”"),
        (["speed", "--count", "0"], "'--count': 0 is not in the range 1<=x<=10000"),
        (["speed", "--count", "-3"], "'--count': -3 is not in the range"),
        (["speed", "--count", "many"], "'--count': 'many' is not a valid integer"),
        (["speed", "--seed", "-1"], "'--seed': -1 is not in the range"),
        (["speed", "--seed", "x"], "'--seed': 'x' is not a valid integer"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_printed(arguments, words):
    result = run("practice", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr
