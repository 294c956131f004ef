"""A game that we ship after a project was made takes nothing from it."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from cardrules.core.fields import InputError
from cardrules.core.registry import LATER, SHIPPED
from kortskole.checks.checked import check
from kortskole.checks.conformance.languages import untranslated
from kortskole.commands.language import pages
from kortskole.commands.starter.lesson_schema import lesson_schema
from kortskole.files.messages import MESSAGES
from kortskole.jobs.memo import Memo
from kortskole.project.games.loading import _MESSAGE_FILES
from kortskole.project.games.sources import GameCode
from kortskole.project.reading import survey
from kortskole.project.texts.kinship import game_of_key
from kortskole.site.packing import bytecode
from tests.additions.support import OwnProject, files_in
from tests.build.support import LESSON, Project
from tests.language.support import Site
from tests.released.support import each_release, frozen

pytestmark = pytest.mark.usefixtures("_briefly")
each_later = pytest.mark.parametrize("name", LATER)


def with_own(root, name):
    """The manual's Echo, under this name."""
    site = Site(root, games=[name])
    (root / "tutorials/one.yml").unlink()
    for file, text in files_in("adding-a-game.md").items():
        site.write(file.replace("echo", name), text.replace("echo", name))
    site.languages = ["en"]
    return site


@each_later
def test_its_own_game_has_none_of_our_code_or_texts(tmp_path, name):
    site = with_own(tmp_path, name)
    assert site.faults() == []
    checked = check(site.sources(), Memo())
    assert checked.problems == ()
    additions = checked.project.additions
    assert additions.games.modules[name] == f"games.{name}"
    assert checked.project.games[0] is additions.games[name] is not SHIPPED[name]
    for folder in ("en", "nb", "sv", "errors"):
        said = {key for key in additions.texts.catalogue(folder) if game_of_key(key) == name}
        assert said == additions.texts.entries(folder).keys()
    assert name not in untranslated(additions, "sv", [name])
    assert "wild_aces" in json.dumps(lesson_schema(additions))


def test_its_own_game_is_checked_and_worded_as_any_other(tmp_path):
    site = with_own(tmp_path, "eights")
    site.write("messages/errors/eights.yml", "suit_without_eight: Not with {mine}.")
    assert site.faults() == []
    explain = site.additions().texts.explain
    assert explain(InputError("suit_without_eight", mine=1), "eights") == "Not with 1."
    assert "at least the card" not in explain(InputError("empty_pile"), "eights")
    # Ours has this text.
    site.edit("messages/en/eights.yml", "  win: The first player with no cards wins.\n", "")
    site.assert_one_fault("messages/en/eights.yml", "setup:", "“rules.win” is missing")


def test_its_own_error_may_have_a_code_that_we_have_taken_since(climb):
    climb.edit("games/climb/__init__.py", '"negative_rests", value=', '"unknown_suit", rests=')
    climb.write("messages/errors/climb.yml", "unknown_suit: Not {rests}.")
    assert climb.faults() == []


def test_a_new_language_copies_its_own_game_and_not_ours(tmp_path, monkeypatch):
    site, ours = with_own(tmp_path / "site", "eights"), OwnProject(tmp_path / "ours", games=())
    play = site.read("docs/en/eights/play.md")
    files = {f"docs/{code}/eights/play.md": play.replace("Echo", "Ours") for code in ("en", "nb")}
    for file, text in files.items():
        ours.write(file, text)
    monkeypatch.setattr(pages, "sample_files", lambda: ((f, ours.root / f) for f in files))
    site.run("language", "nb")
    assert site.read("docs/nb/eights/play.md") == play
    assert site.read("messages/nb/eights.yml") == site.read("messages/en/eights.yml")


@each_release
def test_no_name_is_refused_that_a_release_allowed(release):
    released = {
        key.partition(".")[0] for file in ("texts", "errors") for key in frozen(release, file)
    }
    stems = {file.stem for file in MESSAGES.glob("*/*.yml") if "-" not in file.stem}
    assert stems - {*SHIPPED} == {*_MESSAGE_FILES} <= released
    assert {*SHIPPED} - {*LATER} <= released


@pytest.mark.parametrize("games", ["games: [spit]", "name: Club", None])
@each_later
def test_pages_lessons_and_helpers_may_have_its_name(tmp_path, name, games):
    site = Site(tmp_path)
    (tmp_path / "kortskole.yml").unlink()
    if games:
        site.write("kortskole.yml", games)
    plain = [f"{name}/index.md", f"print/{name}-night.md"]
    for page in plain:
        site.write(f"docs/en/{page}", "# Our night {#top}\n")
    site.write(f"tutorials/{name}/{name}.yml", "{kind: deal, game: spit}")
    site.write(f"games/_tools/{name}.py", "")
    project, problems = survey(site.sources(), Memo())
    assert problems == []
    assert {*plain} <= project.pages["en"].keys()
    assert name in project.files
    assert name not in {*project.settings.kept_games, *project.left_out.games}
    assert name in project.unserved_games
    assert name not in untranslated(project.additions, "sv", project.settings.kept_games)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("tutorials/two.yml", "game: eights"),
        ("docs/en/club.md", '{{ game_table("eights") }}'),
        ("docs/en/club.md", "---\nneeds: eights\n---\n"),
    ],
)
def test_a_project_that_has_something_of_ours_keeps_it_or_leaves_it_out(tmp_path, file, text):
    site = Site(tmp_path)
    site.write(file, text)
    site.write("docs/en/eights/index.md", "# Eights {#top}\n")
    assert "eights/index.md" in survey(site.sources(), Memo())[0].left_out.pages
    (tmp_path / "kortskole.yml").unlink()
    project, _ = survey(site.sources(), Memo())
    assert [game.name for game in project.games] == ["eights"]
    assert "eights" not in project.unserved_games
    assert "eights" in untranslated(project.additions, "sv", project.settings.kept_games)


def test_a_lesson_may_be_named_as_a_game_that_is_left_out(tmp_path):
    project = Project(tmp_path)
    project.write("kortskole.yml", "games: [spit]")
    project.write("tutorials/speed.yml", LESSON)
    for language in ("en", "nb"):
        project.append(f"docs/{language}/index.md", '{{ scenarios("speed") }}')
    done = project.run("check")
    assert done.exit_code == 0, done.output


def test_the_engine_is_served_without_it():
    names = ["cardrules/games/eights/__init__.pyc", "cardrules/kit/turns.pyc", "games/eights.pyc"]
    whole = bytecode._zipped(dict.fromkeys(names, b""))
    engine = bytecode.engine_without(whole, ["eights"], GameCode())
    assert ZipFile(BytesIO(engine)).namelist() == names[1:]
    borrower = GameCode(sources={"games/mine.py": b"from cardrules.games import eights"})
    assert bytecode.engine_without(whole, ["eights"], borrower) == whole
