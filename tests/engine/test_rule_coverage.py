"""No rule or house rule can be added without a test named after it."""

from importlib import import_module

import pytest

from cardrules.core.registry import SHIPPED


@pytest.mark.parametrize("name", SHIPPED)
def test_every_rule_and_house_rule_has_a_test_named_after_it(name):
    game, tests = SHIPPED[name], dir(import_module(f"tests.engine.test_{name}"))
    subjects = [rule.partition(".")[2].replace("-", "_") for rule in game.rules]
    subjects += [f"house_rule_{switch}" for switch in game.house_rules().switches()]
    untested = [s for s in subjects if not any(test.startswith(f"test_{s}_") for test in tests)]
    assert untested == []
