"""Two projects in one process do not touch each other, though their files have the same names."""

import json
import sys
from textwrap import dedent

import pytest

from cardrules import bridge
from cardrules.core.registry import SHIPPED
from cardrules.referee.questions import questions_of
from kortskole.files.problems import problem_at
from kortskole.project.lessons.review import read_scenario
from tests.additions.support import OwnProject
from tests.ours import OURS

GAME = "games/echo.py"


@pytest.fixture
def projects(tmp_path):
    """By a word that marks all that each has."""
    return {mark: OwnProject(tmp_path / mark) for mark in ("north", "south")}


def write_package(project, mark):
    project.write("games/_helper.py", f"MARK = {mark!r}\nclass Mark(str): ...")
    project.write("games/_kit/__init__.py", "__all__ = ['leaf']")
    project.write("games/_kit/leaf.py", "from .._helper import MARK")
    project.write("games/_kit/hen.py", "from . import egg\nfrom games._helper import MARK")
    project.write("games/_kit/egg.py", "from . import hen\nimport games._kit.hen as same")


def with_probe(project, source):
    """The project's games, once Echo has a `probe` that runs this code and gives its `found`."""
    body = "".join(f"    {line}\n" for line in dedent(source).splitlines())
    code = f"{project.read(GAME)}\ndef probe():\n{body}    return found\nGAME.probe = probe\n"
    project.write(GAME, f"from __future__ import annotations\n{code}")
    return project.additions().games


IMPORTS = [
    "from games._helper import MARK as found",
    "import games._helper\nfound = games._helper.MARK",
    "import games._kit.leaf as leaf\nfound = leaf.MARK",
    "from games import _helper\nfound = _helper.MARK",
    "from . import _helper\nfound = _helper.MARK",
    "from ._kit.leaf import MARK as found",
    "from ._kit import hen\nfound = hen.egg.same.MARK",
    "names = dict(globals())\nexec('from games._kit import *', names)\nfound = names['leaf'].MARK",
    "found = __import__('games._helper', fromlist=['MARK']).MARK",
    "import importlib\nfound = importlib.import_module('games._helper').MARK",
    "import importlib.util\nfound = importlib.import_module('.leaf', 'games._kit').MARK",
    "from importlib import import_module\nfound = import_module('._helper', __package__).MARK",
    """
    from importlib import import_module
    from . import _kit
    found = import_module(f'{_kit.__name__}.leaf').MARK
    """,
    """
    from importlib.util import find_spec
    assert not find_spec('games._absent')
    found = find_spec('games._helper').origin.split('/')[-3]
    """,
    """
    try:
        import games._absent
    except ModuleNotFoundError as error:
        assert error.name == 'games._absent'
        from games._helper import MARK as found
    """,
    """
    import sys
    from . import _helper
    assert __name__.rpartition('.')[2] == 'echo' and sys.modules[__name__].GAME is GAME
    found = sys.modules[_helper.__name__].MARK
    """,
    """
    import pickle
    from ._helper import MARK, Mark
    found = pickle.loads(pickle.dumps(Mark(MARK)))
    assert type(found) is Mark
    """,
    """
    from typing import get_type_hints
    from ._helper import MARK
    @dataclass
    class Late:
        rules: EchoRules
        mark: str = MARK
    assert get_type_hints(Late)['rules'] is EchoRules
    found = Late(EchoRules()).mark
    """,
]


@pytest.mark.parametrize("source", IMPORTS)
def test_a_game_imports_its_own_code_long_after_it_was_read(projects, source):
    finders, games = list(sys.meta_path), {}
    for mark, project in projects.items():
        write_package(project, mark)
        games[mark] = with_probe(project, source)
    turns = ["north", "south", "north"]
    assert [games[mark]["echo"].probe() for mark in turns] == turns
    assert sys.meta_path == finders
    assert [name for name in sys.modules if name.partition(".")[0] == "games"] == []


def test_a_helper_that_only_the_other_has_is_missing_under_its_written_name(projects):
    north, south = projects.values()
    north.write("games/_helper.py", "")
    for project in (north, south):
        project.edit(GAME, "STOCK, PILE =", "import games._helper\nSTOCK, PILE =")
    finders = list(sys.meta_path)
    assert list(north.additions().games) == [*SHIPPED, "echo"]
    south.assert_one_fault(GAME, "games._helper", "No module named 'games._helper'")
    assert sys.meta_path == finders


def test_a_late_import_gets_the_code_as_it_was_read(echo):
    echo.write("games/_helper.py", "MARK = 'read'")
    earlier = with_probe(echo, "from ._helper import MARK as found")
    echo.write("games/_helper.py", "MARK = 'edited'")
    later = echo.additions().games
    assert [games["echo"].probe() for games in (later, earlier)] == ["edited", "read"]


def test_reading_unchanged_code_again_imports_nothing_more(echo):
    game, modules = echo.additions().games["echo"], set(sys.modules)
    echo.edit("messages/en/echo.yml", "name: Echo", "name: Ekko")
    assert echo.additions().games["echo"] is game
    assert set(sys.modules) == modules


def test_each_has_its_own_referee(tmp_path):
    games = {}
    for mark in ("north", "south"):
        project = OwnProject(tmp_path / mark, games=["climb"])
        project.edit("games/climb/referee.py", 'Question("fits"', f'Question("{mark}"')
        games[mark] = project.additions().games
    assert [list(questions_of(each, "climb")) for each in games.values()] == [["north"], ["south"]]


def test_each_has_its_own_languages_texts_and_messages(projects):
    for (mark, project), language in zip(projects.items(), ("sv", "de"), strict=True):
        project.write(f"messages/{language}/page.yml", f"hint: {mark}")
        project.write("messages/en/page.yml", f"undo: {mark}")
        project.write("messages/errors/common.yml", f"directory: {mark}")
    every = [*(project.additions() for project in projects.values()), OURS]
    problem = problem_at(OURS.texts.folder, None, "directory")
    assert [each.texts.languages[1:] for each in every] == [["nb", "sv"], ["de", "nb"], ["nb"]]
    assert [each.texts.for_pages("en")["undo"] for each in every] == ["north", "south", "Undo"]
    assert [each.texts.for_pages("sv")["hint"] for each in every] == ["north", "Hint", "Hint"]
    assert [each.worded([problem])[0].message for each in every] == [*projects, problem.message]
    assert "echo" not in OURS.games


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        (GAME, "return is_wild or", "return card.rank == Rank.NINE or", "The same rank is as good"),
        ("messages/en/echo.yml", "has neither the suit nor the rank of", "jars with", "jars with"),
    ],
)
def test_the_same_request_is_answered_by_each_ones_rules_and_words(projects, name, old, new, words):
    projects["south"].edit(name, old, new)
    north, south = (project.additions() for project in projects.values())
    file = projects["north"].root / "tutorials/echo/echo-play.yml"
    lesson = read_scenario(file, north, ["en"]).source("en")

    def answer(additions):
        def call(**request):
            text = json.dumps(request | {"lesson": lesson, "language": "en"})
            catalogues = {"en": additions.texts.catalogue("en")}
            return json.loads(bridge.call(additions.games, catalogues, text))

        return call(call="act", state=call(call="open")["state"], action="play 9S")["answer"]

    for _ in range(2):
        assert "has neither the suit nor the rank" in answer(north)["text"]
        assert words in answer(south)["text"]
