"""Reading a project's own games and messages."""

import codecs
from pathlib import Path

import pytest

from cardrules.games import speed
from kortskole.files.messages import MESSAGES
from kortskole.project.additions import read_additions
from tests.additions.support import OwnProject

GAME, WORDS = "games/echo.py", "messages/en/echo.yml"


def test_the_manuals_game_and_a_fuller_one_conform(tmp_path):
    project = OwnProject(tmp_path, games=["echo", "climb"])
    assert project.faults() == []
    assert sorted(project.additions().code.sources) == [
        "games/__init__.py",
        "games/climb/__init__.py",
        "games/climb/referee.py",
        "games/climb/zones.py",
        "games/echo.py",
    ]
    assert list(tmp_path.rglob("__pycache__")) == []


def test_a_race_that_fills_in_the_protocol_itself_conforms(echo):
    """Stress, copied into the project under another name."""
    for file in Path(speed.__file__).parent.glob("*.py"):
        text = file.read_text("utf-8").replace("cardrules.games.speed", "games.dash")
        echo.write(f"games/dash/{file.name}", text.replace('"speed', '"dash'))
    for name in ("en/{}.yml", "en/referee-{}.yml", "errors/{}.yml"):
        text = (MESSAGES / name.format("speed")).read_text("utf-8")
        echo.write(f"messages/{name.format('dash')}", text)
    echo.games = ["dash"]
    assert echo.faults() == []


def test_a_game_for_one_conforms(echo):
    echo.edit(GAME, "range(2, 6)", "range(1, 2)")
    assert echo.faults() == []


def test_an_edit_is_seen_at_once(echo):
    readings = []
    for name, old, new in [(GAME, "", ""), (GAME, "(2, 6)", "(2, 4)"), (WORDS, "Echo", "Ekko")]:
        echo.edit(name, old, new)
        readings.append(echo.additions())
    first, second, third = readings
    assert [
        (each.games["echo"].seat_counts, each.texts.game_name("en", "echo")) for each in readings
    ] == [
        (range(2, 6), "Echo"),
        (range(2, 4), "Echo"),
        (range(2, 4), "Ekko"),
    ]
    assert first != second != third == echo.additions()


def test_a_project_that_adds_nothing_has_only_ours(echo):
    (echo.root / "messages" / "de").mkdir()
    assert echo.additions().texts.languages == ["en", "de", "nb"]
    other = OwnProject(echo.root / "other", games=[]).additions()
    assert (list(other.games), other.texts.languages) == (
        ["speed", "spit", "vandtia", "eights"],
        ["en", "nb"],
    )
    assert "echo.name" not in other.texts.catalogue("en")
    assert other.code.sources == {}


def test_a_helper_and_a_hidden_file_are_no_games(echo):
    echo.write("games/_shared.py", "SIZE = 5")
    echo.write("games/.#echo.py", "not Python")
    echo.edit(GAME, "STOCK, PILE =", "from games._shared import SIZE\nSTOCK, PILE =")
    assert list(echo.additions().games)[4:] == ["echo"]


def test_a_broken_game_does_not_keep_another_out(echo):
    echo.write("games/draft.py", "def")
    additions, [problem] = read_additions(echo.root)
    assert (problem.file.name, list(additions.games)[4:]) == ("draft.py", ["echo"])


def test_a_game_that_has_no_english_is_named_in_its_own_language(echo):
    (echo.root / "messages/en").rename(echo.root / "messages/nb")
    texts = echo.additions().texts
    assert texts.naming("echo")["common.suits.hearts"] == "hjerter"
    assert texts.naming("spit")["common.suits.hearts"] == "hearts"


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", " \r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace(": ", ":\xa0").encode("cp1252"),
    ],
)
def test_messages_are_read_however_they_were_saved(echo, saved):
    echo.edit(WORDS, "name: Echo", "name: Ekko på øya")
    clean = echo.additions().texts.catalogue("en")
    (echo.root / WORDS).write_bytes(saved(echo.read(WORDS)))
    assert echo.additions().texts.catalogue("en") == clean
    assert clean["echo.name"] == "Ekko på øya"
