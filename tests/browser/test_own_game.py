"""A project's own game and language, built by the command and played in the browser."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from kortskole.files.messages import MESSAGES
from kortskole.project.lessons.review import read_scenario
from tests.additions.support import OwnProject
from tests.browser.game_table import GameTable
from tests.browser.reader import PHONE, Reader
from tests.browser.server import serving
from tests.browser.table import Table

pytestmark = pytest.mark.slow


def kortskole(*arguments, status=0):
    command = [sys.executable, "-c", "from kortskole.commands.cli import main; main()", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def echo(tmp_path_factory):
    """Made as the manual says, from the files on its page."""
    root = tmp_path_factory.mktemp("own") / "echo-site"
    kortskole("new", root)
    project = OwnProject(root)
    kortskole("build", root)
    return project


@pytest.fixture(scope="module")
def climb(tmp_path_factory):
    """In a language that only the project has, most of which is left in English."""
    kortskole("new", root := tmp_path_factory.mktemp("own"))
    project = OwnProject(root, games=["climb"], languages=["sv"])
    words = project.root / "messages" / "sv"
    (project.root / "messages" / "en").rename(words)
    shutil.copytree(MESSAGES / "en", words, dirs_exist_ok=True)
    project.edit("messages/sv/common.yml", "can't go on", "passar inte på")
    project.edit("messages/sv/page.yml", "hint: Hint", "hint: Tips")
    kortskole("build", project.root)
    return project


@contextmanager
def reading(browser, project):
    with serving(project.root / "site") as address:
        reader = Reader(browser, address, **PHONE)
        yield reader
        assert reader.take_faults() == []
        reader.context.close()


def sit_at(reader, project, name):
    [file] = project.root.glob(f"tutorials/**/{name}.yml")
    scenario = read_scenario(file, project.additions(), project.languages)
    table = Table(reader.page, scenario, project.languages[0], {}, reader.has_touch)
    table.show()
    return table


def solve(table):
    table.solve()
    expect(table.root).to_have_attribute("data-state", "solved")


def test_the_manuals_lessons_are_solved_and_a_wrong_move_is_refused(browser, echo):
    with reading(browser, echo) as reader:
        reader.visit("echo/")
        reader.wait_for_engine()
        table = sit_at(reader, echo, "echo-play")
        table.play("play 9S")
        expect(table.answer).to_contain_text("9♠ has neither the suit nor the rank of 7♥.")
        assert table.why.get_attribute("href").endswith("#turns")
        table.press("hint")
        expect(table.answer).to_contain_text("On your turn, play a card of the same suit")
        solve(table)
        for name in ("echo-deal", "echo-draw"):
            solve(sit_at(reader, echo, name))
        example = sit_at(reader, echo, "echo-finish")
        example.play("step 1", "step 2", "step 3")
        expect(example.find(".ks-result")).to_have_text("You win!")


def test_the_manuals_game_is_played_to_its_end_and_replayed(browser, echo):
    with reading(browser, echo) as reader:
        table = GameTable(
            reader, "echo", "echo/play/?seed=7&rules=echo.wild_aces", echo.additions()
        )
        table.deal(seats=3)
        outcome = table.play_on().outcome
        assert table.saved["setup"]["rules"] == {"wild_aces": True}
        assert {move[0] for move in table.saved["moves"]} == {"1", "2", "3"}
        result = table.host.wording.say("result.won", seat=outcome["winner"])
        expect(table.find(".ks-result")).to_have_text(result)
        with table.page.expect_download() as download:
            table.control("game_save").click()
        download.value.save_as(echo.root / "game.yml")
    assert f"Outcome: winner: {outcome['winner']}" in kortskole("replay", echo.root / "game.yml")


def test_the_class_kit_takes_the_game_in_and_links_only_to_pages_that_exist(echo):
    kit = echo.read("site/teachers/index.html")
    assert "projector/?scenario=echo-deal" in kit
    assert "print/echo-rules/" in kit
    assert "echo-worksheet" not in kit
    assert "If no card fits, draw one." in echo.read("site/print/echo-rules/index.html")


def test_a_fault_stops_the_check_with_its_line(tmp_path):
    kortskole("new", tmp_path)
    project = OwnProject(tmp_path)
    project.edit("games/echo.py", "card.suit ==", "card.colour ==")
    output = kortskole("check", tmp_path, status=1)
    assert f"{project.place('games/echo.py', 'card.colour')}: AttributeError" in output
    assert "Traceback" not in output


def test_a_fuller_game_in_a_new_language(browser, climb):
    with reading(browser, climb) as reader:
        reader.visit("climb/")
        reader.wait_for_engine()
        table = sit_at(reader, climb, "climb-pair")
        expect(table.control("hint")).to_have_text("Tips")
        table.play("play 3C 1")
        expect(table.answer).to_contain_text("3♣ passar inte på 7♥.")
        solve(table)
        for name in ("climb-fits", "climb-deal"):
            solve(sit_at(reader, climb, name))

        page = reader.visit("referee/?game=climb&ask=fits&top=7&card=9")
        expect(page.get_by_text("It is higher.")).to_be_visible()
        expect(page.locator(".ks-ref-games")).to_be_hidden()
        expect(page.locator(".ks-referee details")).to_have_count(0)

        reader.visit("climb/play/?seed=1")
        reader.wait_for_engine()
        page.locator(".ks-setup [type=submit]").click()
        expect(page.locator('.ks-match [data-zone="hand-3"]')).to_be_visible()
    assert "Replay 1, Climb" in replayed(climb)


def replayed(project):
    project.write(
        "replay.yml", "game: climb\nposition: {players: [{hand: 2S}, {hand: 3S}, {hand: 4S}]}\n"
    )
    return kortskole("replay", project.root / "replay.yml")
