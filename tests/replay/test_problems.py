"""The wording of errors."""

import ast
from pathlib import Path

import pytest

import cardrules
from cardrules.fields import Field, InputError
from cardrules.registry import MODULES
from kortskole.catalogues import load_catalogue
from kortskole.problems import explain
from tests.engine.support import error_from

ENGINE = Path(cardrules.__file__).parent


def codes_raised_in(files):
    """The literal first arguments of `error(...)` and `_wrong(...)` calls."""
    return {
        literal.value
        for file in files
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") in ("error", "_wrong")
        for literal in ast.walk(call.args[0])
        if isinstance(literal, ast.Constant) and not literal.value.endswith("_")
    }


@pytest.mark.parametrize("game", MODULES)
def test_every_code_that_the_engine_raises_has_words(game):
    codes = codes_raised_in([*ENGINE.glob("*.py"), *(ENGINE / "games" / game).glob("*.py")])
    keys = load_catalogue("errors").keys()
    assert "unknown_card" in codes
    assert [code for code in codes if not keys & {f"{game}.{code}", f"common.{code}"}] == []


def test_a_near_match_is_suggested():
    error = error_from(Field({"center": 1}).only, ["players", "centre"])
    assert explain(error) == (
        "Unknown key “center”. The keys here are: players, centre. Did you mean “centre”?"
    )


def test_a_far_match_is_not():
    assert "Did you mean" not in explain(error_from(Field({"zoo": 1}).only, ["players"]))


def test_a_game_may_word_a_code_in_its_own_way():
    error = InputError("not_a_move", value="play")
    assert "“1 play 6C 2”" in explain(error, "speed")
    assert "“1 play 6C”" in explain(error, "vandtia")


@pytest.mark.parametrize(
    ("value", "shown"),
    [(True, "true"), ([1], "a list"), ({"a": 1}, "a mapping"), ("x" * 99, f"“{'x' * 60}…”")],
)
def test_a_value_is_shown_as_its_author_knows_it(value, shown):
    error = error_from(Field(value, ("position", "seed")).integer)
    assert explain(error).startswith(f"“seed” cannot be {shown}.")
