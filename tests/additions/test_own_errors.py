"""A project's `messages/errors/` words the faults of its games, and may reword ours."""

from logging import DEBUG

import pytest
from click.testing import CliRunner

from kortskole.checks.conformance.languages import tell_of_untranslated
from kortskole.commands.cli import main
from kortskole.jobs import progress
from tests.additions.support import OwnProject

GAME = "games/echo.py"
REPLAY = "game: echo\nposition: {players: [{hand: 2S}, {hand: 3S}], pile: 7S, seed: %d}\n"
UNLUCKY = """\
    def complete(self, piles, source):
        if source["seed"].value == 13:
            raise source["seed"].error("unlucky")
        return super().complete(piles, source)

    def gestures("""


@pytest.fixture
def run(echo, monkeypatch):
    monkeypatch.chdir(echo.root)
    echo.edit(GAME, "    def gestures(", UNLUCKY)
    echo.write("messages/errors/echo.yml", "unlucky: Not thirteen.")
    return lambda *arguments: CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_replay_words_a_games_own_fault_and_ours(echo, run, options):
    echo.write("messages/errors/common.yml", "not_a_number: Count it.\nno_colon: Colon, please.")
    unmet, unreadable = "expect: {outcome: {winner: 1}}\n", "expect: {position: {seed: []}}\n"
    documents = [REPLAY % 13, REPLAY % 0 + unmet, REPLAY % 0 + unreadable, "a: 1\nb\nc: 2"]
    echo.write("game.yml", "---\n".join(documents))
    result = run("replay", "game.yml", *options)
    assert result.exit_code == 2
    for words in ("game.yml:2: Not thirteen.", "game.yml:10: Count it.", "Colon, please."):
        assert words in result.stderr
    assert "game.yml:6: outcome: expected" in result.output


def test_practice_words_an_unknown_rule(echo, run):
    echo.write("messages/errors/echo.yml", "unknown_rule: Echo has no {value}.")
    assert run("practice", "echo", "--rule", "x").stderr == "Error: Echo has no “x”.\n"


@pytest.mark.parametrize("command", [("refresh",), ("addresses",), ("practice", "echo")])
def test_a_game_that_cannot_be_read(echo, run, command):
    echo.write("messages/errors/additions.yml", "python_syntax: Not Python.")
    echo.write(GAME, "def")
    assert "echo.py:1: Not Python." in run(*command).stderr


@pytest.mark.parametrize("command", ["refresh", "addresses"])
@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ("games: [echo, echo]", "listed_twice"),
        ("games: []", "keeps_nothing"),
        ("echo", "settings_not_a_mapping"),
    ],
)
def test_a_fault_in_the_settings(echo, run, command, settings, code):
    echo.write("messages/errors/settings.yml", f"{code}: Look again.")
    echo.write("kortskole.yml", settings)
    assert run(command).stderr.endswith("kortskole.yml:1: Look again.\n")


def test_a_list_of_addresses_that_cannot_be_read(echo, run):
    echo.write("messages/errors/published.yml", "bad_published_line: Begin with a slash.")
    echo.write("published.txt", "echo")
    assert "published.txt:1: Begin with a slash." in run("addresses").stderr


def test_a_fault_within_a_fault(echo):
    echo.write("messages/errors/common.yml", "unknown_verb: Nobody may {value}.")
    echo.edit(GAME, 'Tap(STOCK, "draw")', 'Tap(STOCK, "juggle")')
    echo.assert_one_fault(GAME, "def gestures", "Nobody may “juggle”.")


def test_a_fault_that_a_game_raises_in_play(echo):
    echo.write("messages/errors/echo.yml", "tired: Echo is tired.")
    echo.edit(GAME, "import REST,", "import Field, REST,")
    echo.edit(GAME, "self.end_turn(table)", 'raise Field(None).error("tired")')
    echo.assert_one_fault(GAME, "raise Field", "InputError: Echo is tired.")


def test_the_notes_on_a_language(echo, caplog):
    words = "partly_translated: In short.\nfile_untranslated: At length."
    echo.write("messages/errors/additions.yml", words)
    with caplog.at_level(DEBUG, progress.log.name):
        tell_of_untranslated(echo.additions(), ["sv"], ["echo"])
    assert {line.rpartition(": ")[2] for line in caplog.messages} == {"In short.", "At length."}


@pytest.mark.usefixtures("_briefly")
def test_check_words_the_faults_of_lessons_and_pages(tmp_path):
    assert CliRunner().invoke(main, ["new", str(tmp_path)]).exit_code == 0
    echo = OwnProject(tmp_path)
    echo.edit(GAME, "    def gestures(", UNLUCKY)
    echo.write("messages/errors/echo.yml", "unlucky: Not thirteen.")
    echo.write("messages/errors/tutor.yml", "unknown_macro: Never heard of {value}.")
    echo.edit("tutorials/echo/echo-draw.yml", "pile: 7H", "pile: 7H, seed: 13")
    echo.write("docs/en/echo/more.md", "# More\n\n{{ juggle() }}\n")
    said = CliRunner().invoke(main, ["check", str(tmp_path)]).stderr
    assert "echo-draw.yml:4: Not thirteen." in said
    assert "more.md:3: Never heard of “juggle”." in said
