"""The JSON Schema that editors complete lessons from."""

import json

import pytest
from jsonschema import Draft7Validator

from cardrules.core.registry import SHIPPED, Registry
from cardrules.tutor.grammar import GOALS
from kortskole.commands.starter.lesson_schema import lesson_schema
from kortskole.files.documents import read_documents
from kortskole.project.additions import Additions
from tests.build.support import LESSON
from tests.ours import OURS
from tests.tutorials.shipped import FILES

SCHEMA = json.loads(json.dumps(lesson_schema(OURS)))


@pytest.fixture
def is_valid(tmp_path):
    def is_valid(text, schema=SCHEMA):
        (tmp_path / "lesson.yml").write_text(text, "utf-8")
        [document] = read_documents(tmp_path / "lesson.yml")
        return Draft7Validator(schema).is_valid(document.data)

    return is_valid


def test_every_shipped_lesson_is_valid():
    Draft7Validator.check_schema(SCHEMA)
    validator = Draft7Validator(SCHEMA)
    faults = {
        name: [error.message for error in validator.iter_errors(read_documents(file)[0].data)]
        for name, file in FILES.items()
    }
    assert faults == {name: [] for name in FILES}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("game: spit", "game: spitt"),
        ("game: spit", "game: spit\nkind: predikt"),
        ("game: spit", "game: spit\nkind: deal"),
        ("game: spit", "game: spit\noponent: computer"),
        ("game: spit", "game: spit\nopponent: [{when: soon, do: 2 flip}]"),
        ("game: spit", "game: spit\nrules: {victory_call: true}"),
        ("game: spit", "game: spit\nrules: {same_rank: maybe}"),
        ("game: spit", "game: spit\nmistakes: [{try: plya 9D 1, refused: spit.one-rank}]"),
        ("game: spit", "game: spit\nmistakes: [{try: play 9D 1}]"),
        ("spit.one-rank", "speed.one-rank"),
        ("centre:", "center:"),
        ("[7S, QH]", "[7S]"),
        ("[7S, QH]", "[7S, 1H]"),
        ("nb: Legg et kort.", 'nb: ""'),
        ("goal: played\n", ""),
        ("goal: played", "goal: burned"),
        ("goal: played", "goal: {turn: 1}"),
        ("goal: played", "goal: {played: {}, won: {}}"),
        ("goal: played", "goal: {all: [{never: {played: {cards: 6C}}}]}"),
        ("goal: played", "goal: {count: {zone: hand-1, is: 1}}"),
        ("goal: played", "goal: {count: {zone: centre-1}}"),
        ("game: spit", "game: spit\nopponent: [{when: move, do: []}]"),
    ],
)
def test_a_typical_mistake_is_rejected(is_valid, old, new):
    assert is_valid(LESSON)
    assert not is_valid(LESSON.replace(old, new))


def test_a_plain_text_does(is_valid):
    plain = LESSON[: LESSON.index("task:")] + "task: Play.\ngoal: played\nsolved: Good.\n"
    assert is_valid(plain)


def test_a_game_that_the_project_lacks_is_not_offered(is_valid):
    games = Registry({"speed": SHIPPED.modules["speed"]})
    assert not is_valid(LESSON, lesson_schema(Additions(games=games)))


def objects_in(schema):
    if isinstance(schema, dict):
        yield schema
        yield from objects_in(list(schema.values()))
    elif isinstance(schema, list):
        for each in schema:
            yield from objects_in(each)


def test_every_key_and_word_of_the_grammar_has_a_description():
    defined = SCHEMA["definitions"]
    lessons = [branch["then"] for branch in SCHEMA["allOf"]]
    parts = [SCHEMA["properties"], lessons, defined["vandtia.goal"], defined["vandtia.opponent"]]
    results = set(SHIPPED["vandtia"].outcome_keys)
    for each in objects_in(parts):
        assert all(each.get("enumDescriptions", ())), each["enum"]
        keys = each.get("properties", {})
        assert {key for key in keys if "description" not in keys[key]} <= results


@pytest.mark.parametrize("name", SHIPPED)
def test_every_word_of_a_game_is_offered_with_a_description(name):
    game, defined = SHIPPED[name], SCHEMA["definitions"]
    events, goals = defined[f"{name}.goal"]["anyOf"]
    assert defined[f"{name}.rule"]["enum"] == list(game.rules)
    assert set(goals["properties"]) | {"turn"} >= {*game.event_kinds, *GOALS}
    for words in (events, defined[f"{name}.rule"], defined[f"{name}.zone"]):
        assert all(words["enumDescriptions"])
    for keys in (goals, *(defined[f"{name}.{part}"] for part in ("rules", "position", "event"))):
        assert all(key["description"] for key in keys["properties"].values())
