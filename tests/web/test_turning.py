"""The scripts turn a switch as the engine does, and hand it no rules that it would refuse."""

import json
from pathlib import Path
from random import Random

from cardrules.core.fields import Field, InputError
from cardrules.core.house_rules import other_settings, turned, values_of
from cardrules.core.registry import SHIPPED
from cardrules.core.values import write_value
from kortskole.site.packing.node import run
from kortskole.site.powers import customary
from kortskole.site.switches import rank_names, switch_facts
from tests.ours import OURS

GAME = SHIPPED["vandtia"]
VALUES = {
    f"vandtia.{name}": write_value(each) for name, each in values_of(GAME.house_rules).items()
}


def read(switches):
    return GAME.read_house_rules(Field({key.split(".")[1]: each for key, each in switches.items()}))


def test_any_rules_are_mended_and_then_turned_as_in_the_engine():
    wording, random = OURS.texts.wording("en", "vandtia"), Random(1)
    settings = {
        "houseRules": {"vandtia": GAME.house_rules().switches()},
        "houseRuleValues": VALUES,
        "switches": switch_facts(GAME, wording),
        "rankNames": rank_names(GAME, wording),
    }
    turns = [*other_settings(GAME.house_rules()), *other_settings(read({"vandtia.jokers": True}))]
    turns *= 10
    cases = [
        (
            {key: random.choice(each) for key, each in VALUES.items()},
            {f"vandtia.{turn.switch}": write_value(turn.value)},
        )
        for turn in turns
    ]
    script, text = Path(__file__).with_name("turning.js"), {"settings": settings, "cases": cases}
    results = json.loads(run("node", str(script), job="turn switches", text=json.dumps(text)))
    clashes = 0
    for turn, (given, _), (sound, after) in zip(turns, cases, results, strict=True):
        assert read(after) == turned(read(sound), turn)
        try:
            assert read(given) == read(sound)
        except InputError:
            clashes += 1
    assert 100 < clashes < len(cases) - 100


def test_a_power_is_turned_on_at_its_customary_rank_or_else_at_a_free_one():
    powers = ("lower", "see_through", "skip", "reverse")
    found = [str(customary(GAME.house_rules(), name)) for name in powers]
    assert found == ["lower:7", "see_through:3", "skip:8", "reverse:4"]
