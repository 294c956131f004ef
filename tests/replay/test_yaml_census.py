"""The quick count may refuse only what the real parser would."""

import pytest

from kortskole.files import yaml_parser
from kortskole.files.yaml_census import line_of_excess
from kortskole.files.yaml_parser import MOST_DEPTH, Allowance, Dialect, parse_document
from kortskole.files.yaml_syntax import YamlError
from tests.replay.test_typed_forms import LESSONS, REPLAYS

TRICKY = {
    "commas in a pile": "a: {hand: 7S, 8S, open: 9S}\nb: [1 play 8S, 8H, 2 pickup]\n",
    "marks in text": 'a: "x, y, [z]"\nb: |\n  - c\n  - d\n# - e, f\nc: g, h\n',
    "empty values": "b: []\nc: {}\nd:\n-\n- e\n",
}
SAMPLES = {**LESSONS, **{f"replay {name}": text for name, text in REPLAYS.items()}, **TRICKY}


def line_refused(text, most):
    try:
        parse_document(text, Dialect(most_values=most), Allowance.of(text))
    except YamlError as error:
        return error.line
    return None


@pytest.mark.parametrize("name", SAMPLES)
def test_both_parsers_find_the_same_value_too_many(monkeypatch, name):
    monkeypatch.setattr(yaml_parser, "line_of_excess", lambda *_: None)
    text, limits = SAMPLES[name], range(1, 60, 1 if name in TRICKY else 7)
    quick = [line_of_excess(text, most, MOST_DEPTH) for most in limits]
    assert quick == [line_refused(text, most) for most in limits]
    assert quick[0] is not None


def test_a_value_that_is_left_out_counts_on_the_line_of_its_key():
    assert [line_of_excess("a:\nb:\n", most, MOST_DEPTH) for most in (1, 2, 3)] == [0, 1, None]


def test_too_many_values_never_reach_the_slow_parser(monkeypatch):
    monkeypatch.delattr(yaml_parser, "_parse")
    assert line_refused("moves:\n" + "- 1 draw\n" * 1000, most=500) == 499


@pytest.mark.parametrize("start", ["a: b: c\n", "a: \x07\n", "[" * 100, "a: [\n", "- [æøå, ?x5]\n"])
def test_an_earlier_fault_is_left_to_the_real_parser(start):
    assert line_of_excess(start + "- 1\n" * 1000, 500, MOST_DEPTH) is None
