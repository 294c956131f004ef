"""What Practice says that readers know after 20 rounds of the engine's own tasks."""

import json
import subprocess
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from tests.engine.games import MAIN_RULES
from tests.engine.test_practice import Task

pytestmark = pytest.mark.slow

ROUNDS, READERS, TASKS_A_RULE, GUESSES = 20, 500, 16, 3


def shares_known(tries):
    """For each reader. `tries` has, by rule, whether a first try was right, and the task's odds."""
    told = json.dumps({"tries": tries, "rounds": ROUNDS, "readers": READERS})
    script = Path(__file__).with_name("simulate.js")
    done = subprocess.run(["node", script], input=told, capture_output=True, text=True, check=True)
    return [known / len(tries) for known in json.loads(done.stdout)]


@pytest.mark.parametrize("game", MAIN_RULES)
def test_guessers_know_next_to_nothing_and_a_reader_who_plays_rightly_knows_all(game):
    random, guessed, played = Random(0), {}, {}
    for rule in MAIN_RULES[game]:
        for task in (Task(rule, seed) for seed in range(TASKS_A_RULE)):
            chance = task.reply["chance"]
            # No hint shows which choice is the right one.
            is_right = (
                any(task.verdicts().values()) if task.scene["choices"] else task.follow_hints()
            )
            played.setdefault(rule, []).append({"isRight": is_right, "chance": chance})
            guessed.setdefault(rule, []).extend(
                {"isRight": task.act(answer)["solved"], "chance": chance}
                for answer in random.choices(list(task.answers()), k=GUESSES)
            )
    assert mean(shares_known(guessed)) < 0.05
    assert set(shares_known(played)) == {1}
