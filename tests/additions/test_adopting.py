"""Making a project's games and messages the current ones."""

import codecs
from pathlib import Path

import pytest

from cardrules.core.registry import SHIPPED
from cardrules.games import speed
from kortskole.files.messages import MESSAGES
from tests.additions.support import OwnProject
from tests.ours import OURS

GAME, WORDS = "games/echo.py", "messages/en/echo.yml"


def test_the_manuals_game_and_a_fuller_one_conform(tmp_path):
    assert OwnProject(tmp_path, games=["echo", "climb"]).faults() == []
    assert sorted(additions.game_sources()) == [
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
    prints = []
    for name, old, new in [(GAME, "", ""), (GAME, "(2, 6)", "(2, 4)"), (WORDS, "Echo", "Ekko")]:
        echo.edit(name, old, new)
        assert additions.adopt(echo.root) == []
        prints.append(additions.fingerprint())
    assert (SHIPPED["echo"].seat_counts, OURS.texts.catalogue("en")["echo.name"]) == (
        range(2, 4),
        "Ekko",
    )
    assert len(set(prints)) == 3


def test_the_last_project_is_forgotten(echo):
    before = additions.fingerprint()
    (echo.root / "messages" / "de").mkdir()
    additions.adopt(echo.root)
    assert languages() == ["en", "de", "nb"]
    additions.adopt(echo.root / "other")
    assert (list(SHIPPED), languages()) == (["speed", "spit", "vandtia"], ["en", "nb"])
    assert "echo.name" not in OURS.texts.catalogue("en")
    assert (additions.game_sources(), additions.fingerprint()) == ({}, before)


def test_a_helper_and_a_hidden_file_are_no_games(echo):
    echo.write("games/_shared.py", "SIZE = 5")
    echo.write("games/.#echo.py", "not Python")
    echo.edit(GAME, "STOCK, PILE =", "from games._shared import SIZE\nSTOCK, PILE =")
    assert additions.adopt(echo.root) == []
    assert list(SHIPPED)[3:] == ["echo"]


def test_a_broken_game_does_not_keep_another_out(echo):
    echo.write("games/draft.py", "def")
    [problem] = additions.adopt(echo.root)
    assert (problem.file.name, list(SHIPPED)[3:]) == ("draft.py", ["echo"])


def test_a_game_that_has_no_english_is_named_in_its_own_language(echo):
    (echo.root / "messages/en").rename(echo.root / "messages/nb")
    additions.adopt(echo.root)
    assert OURS.texts.naming("echo")["common.suits.hearts"] == "hjerter"
    assert OURS.texts.naming("spit")["common.suits.hearts"] == "hearts"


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
    additions.adopt(echo.root)
    clean = OURS.texts.catalogue("en")
    (echo.root / WORDS).write_bytes(saved(echo.read(WORDS)))
    assert additions.adopt(echo.root) == []
    assert OURS.texts.catalogue("en") == clean
    assert clean["echo.name"] == "Ekko på øya"
