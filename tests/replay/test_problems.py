"""The wording of errors."""

import ast
from collections import Counter
from pathlib import Path

import pytest

import cardrules
import kortskole
from cardrules.core.fields import Field, InputError
from cardrules.core.registry import SHIPPED
from kortskole.files.explaining import explain
from kortskole.files.near_match import near_match
from tests.engine.support import error_from
from tests.ours import OURS

ENGINE = Path(cardrules.__file__).parent
CODE_ARGUMENTS = {
    "error": 0,
    "_wrong": 0,
    "InputError": 0,
    "YamlError": 0,
    "choice": 1,
    "only": 1,
    "problem_at": 2,
}


def codes_raised_in(files):
    """The literal codes in calls that make an error."""
    for file in files:
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if not isinstance(call, ast.Call):
                continue
            place = CODE_ARGUMENTS.get(getattr(call.func, "attr", getattr(call.func, "id", "")))
            if place is None or len(call.args) <= place or ast.unparse(call.func) == "log.error":
                continue
            code = call.args[place]
            for literal in (code.body, code.orelse) if isinstance(code, ast.IfExp) else [code]:
                if isinstance(literal, ast.Constant):
                    yield literal.value


def shared_codes():
    keys = (key.partition(".") for key in OURS.texts.catalogue("errors"))
    return {code for scope, _, code in keys if scope not in SHIPPED}


@pytest.mark.parametrize("game", SHIPPED)
def test_every_code_that_a_game_raises_has_words(game):
    codes = set(codes_raised_in((ENGINE / "games" / game).glob("*.py")))
    own = {key.removeprefix(f"{game}.") for key in OURS.texts.catalogue("errors")}
    assert codes
    assert codes - own - shared_codes() == set()


def test_every_other_code_has_words():
    files = [*ENGINE.rglob("*.py"), *Path(kortskole.__file__).parent.rglob("*.py")]
    codes = set(codes_raised_in(file for file in files if file.parent.parent.name != "games"))
    assert {"unknown_card", "unknown_goal", "tab_indentation", "id_twice"} <= codes
    # These reach only the editor, which has its own words for a teacher.
    assert codes - shared_codes() == {
        "game_over",
        "goal_not_met",
        "impossible_table",
        "too_many_moves",
    }


def test_no_code_is_worded_in_two_shared_files():
    keys = [key for key in OURS.texts.catalogue("errors") if key.partition(".")[0] not in SHIPPED]
    codes = Counter(key.rpartition(".")[2] for key in keys)
    assert [code for code, count in codes.items() if count > 1] == []


def test_a_message_that_lacks_its_facts_still_names_the_code():
    assert "This cannot be read: too_small" in explain(InputError("too_small"))


def test_a_near_match_is_suggested():
    error = error_from(Field({"center": 1}).only, ["players", "centre"])
    assert explain(error) == (
        "Unknown key “center”. The keys here are: players, centre. Did you mean “centre”?"
    )


def test_a_far_match_is_not():
    assert "Did you mean" not in explain(error_from(Field({"zoo": 1}).only, ["players"]))


@pytest.mark.parametrize(
    ("typed", "known", "near"),
    [
        ("speed.aec", ["speed.ace", "speed.win"], "speed.ace"),
        ("speed.stal", ["speed.stall", "speed.start"], "speed.stall"),
        ("spit.stall", ["speed.stall", "speed.win"], "speed.stall"),
        ("speed.zoo", ["speed.ace", "speed.win"], None),
        ("nope.md", ["index.md", "cards.md"], None),
    ],
)
def test_what_all_the_words_share_is_no_likeness(typed, known, near):
    assert near_match(typed, known) == near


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
