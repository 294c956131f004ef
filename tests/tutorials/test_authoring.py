"""The engine alone checks and proves a written lesson, in either Python."""

import ast
import json
from pathlib import Path

from cardrules import tutor
from cardrules.authoring import review
from cardrules.core.registry import SHIPPED
from cardrules.tutor import conditions, grammar, quizzes, versions
from cardrules.tutor.grammar.terms import Keys, ListOf
from tests.tutorials.in_pyodide import run_in_pyodide
from tests.tutorials.shipped import scenarios
from tests.tutorials.support import CATALOGUES, played, speed

ENGLISH = {"en": CATALOGUES["en"]}
TEXT = {"en": "Go.", "nb": "Kjør."}
SOUND = speed("6C KS 2D", "9H", goal=played("6C"), task=TEXT, solved=TEXT)
FAULTY = [
    [],
    SOUND | {"gaol": "won"},
    SOUND | {"teaches": "ten", "task": {"en": "Go."}, "goal": {"top": {"zone": "hand"}}},
    SOUND | {"goal": {"in_order": [played("6C"), {"within": {"moves": 1, "goal": "won"}}]}},
    SOUND | {"mistakes": [{"try": "play 6C 1", "refused": "speed.ace"}]},
]
REVIEWING = """
import json, sys
import cardrules.bridge

def main(text):
    is_imported = "cardrules.authoring" in sys.modules
    from cardrules.authoring import review
    from cardrules.core.registry import SHIPPED

    catalogues, lessons = json.loads(text)
    reviews = [review(SHIPPED, lesson, catalogues) for lesson in lessons]
    return json.dumps([sys.platform, is_imported, reviews], default=vars)
"""


def faults_of(lesson, languages=CATALOGUES):
    solution, faults = review(SHIPPED, lesson, languages)
    assert solution == ()
    return [(fault.code, fault.path) for fault in faults]


def test_a_sound_lesson_gives_its_solution():
    assert review(SHIPPED, SOUND, CATALOGUES) == (("play 6C 1",), ())


def test_a_faulty_one_gives_each_faults_code_and_path():
    assert list(map(faults_of, FAULTY)) == [
        [("not_a_mapping", ())],
        [("unknown_key", ("gaol",))],
        [
            ("unknown_rule", ("teaches",)),
            ("lacks_language", ("task",)),
            ("unknown_zone", ("goal", "top", "zone")),
        ],
        [("unsolvable", ("goal",))],
        [("mistake_accepted", ("mistakes", 0, "try"))],
    ]


def test_how_near_the_search_came_is_data():
    [fault] = review(
        SHIPPED, speed("6C KS 2D", "9H", goal={"played": {"times": 3}}), ENGLISH
    ).faults
    route, parts, then, _ = fault.facts["nearest"]
    assert (route, then) == (("play 6C 1", "play KS 2"), "game_over")
    assert parts == (("unmet", {"played": {"times": 3}}, ("goal",), (2, 3)),)


def test_a_languages_code_may_have_capitals():
    lesson = SOUND | {"task": {"pt-BR": "Jogue."}, "solved": {"pt-br": "Boa."}}
    assert review(SHIPPED, lesson, {"pt-BR": CATALOGUES["en"]}).faults == ()


def test_pyodide_gives_the_same_reviews_and_starts_without_the_reviewer():
    sample = {(each.game.name, each.kind): each.document.data for each in scenarios()}
    lessons = [*sample.values(), *FAULTY]
    reviews = [review(SHIPPED, lesson, CATALOGUES) for lesson in lessons]
    assert [bool(each.faults) for each in reviews] == [False] * len(sample) + [True] * len(FAULTY)
    there = run_in_pyodide(REVIEWING, json.dumps([CATALOGUES, lessons]))
    assert json.loads(there) == json.loads(json.dumps(["emscripten", False, reviews], default=vars))


def keys_in(term):
    if isinstance(term, ListOf):
        yield from keys_in(term.item)
    elif isinstance(term, Keys):
        for key, inner in term.terms.items():
            yield from (key, *keys_in(inner))


def test_the_tutor_reads_the_keys_of_the_grammar():
    read = {
        node.slice.value
        for file in Path(tutor.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant)
    }
    declared = {key for kind in grammar.KINDS.values() for key in keys_in(kind)}
    assert declared - read == {"game", "refused", versions.UNDER}


def test_each_filter_goal_and_question_has_a_meaning():
    assert {*grammar.FILTERS.terms} ^ {*conditions._FILTERS} == {"kind", "times"}
    assert {*grammar.GOALS} ^ {*conditions.GAPS} == {"all", "any", "in_order", "never", "within"}
    assert grammar.ASKS.keys() == quizzes._QUIZZES.keys()
