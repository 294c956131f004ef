"""A project that was made with a release is checked and built as it stands."""

import os
import re
import subprocess
import sys

import pytest

from tests.released.support import RELEASES, addresses, each_release, unpack

KORTSKOLE = ("-c", "from kortskole.cli import main; main()")
PROJECTS = [
    (release, file.name.partition(".")[0])
    for release in RELEASES
    for file in sorted((release / "projects").iterdir())
]
OURS = ("en", "nb", "errors")
LACK = re.compile(r"Note: “(.+?)” lacks \d+ of the texts")


def run(root, *arguments):
    """Gives what the command said. It must succeed, and leave the sources as they were."""
    before = {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}
    command = [sys.executable, *arguments]
    # Material's banner about MkDocs 2 is printed for every site.
    env = os.environ | {"NO_MKDOCS_2_WARNING": "1"}
    done = subprocess.run(
        command, cwd=root, env=env, capture_output=True, encoding="utf-8", check=False
    )
    said = done.stdout + done.stderr
    assert done.returncode == 0, said
    assert "warning" not in said.lower()
    assert [file for file, contents in before.items() if file.read_bytes() != contents] == []
    return said


def page(root, address):
    return (root / "site" / address.strip("/") / "index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("release", "name"), PROJECTS, ids=lambda each: getattr(each, "name", each)
)
def test_it_passes_the_check_with_one_note_for_a_language_of_its_own(release, name, tmp_path):
    said = run(unpack(release, name, tmp_path), *KORTSKOLE, "check")
    assert "All is well." in said
    own = [folder.name for folder in tmp_path.glob("messages/*") if folder.name not in OURS]
    assert LACK.findall(said) == own


@pytest.mark.slow
@each_release
def test_the_untouched_one_is_built_with_every_page_and_heading(release, tmp_path):
    run(unpack(release, "untouched", tmp_path), *KORTSKOLE, "build")
    for address in addresses(release / "published.txt"):
        path, _, anchor = address.partition("#")
        if path.startswith("/") and anchor:
            assert f'id="{anchor}"' in page(tmp_path, path)
        elif path.startswith("/"):
            assert 'lang="nb"' in page(tmp_path, f"nb{path}")


@pytest.mark.slow
@each_release
@pytest.mark.parametrize(("game", "lesson"), [("echo", "echo-play"), ("climb", "climb-pair")])
def test_one_with_a_game_of_its_own_is_built(release, game, lesson, tmp_path):
    run(unpack(release, game, tmp_path), *KORTSKOLE, "build")
    assert f'data-scenario="{lesson}"' in page(tmp_path, game)
    assert f'data-game="{game}"' in page(tmp_path, f"{game}/play")


@pytest.mark.slow
@each_release
def test_a_third_language_is_built_by_strict_mkdocs_even_with_a_file_gone(release, tmp_path):
    unpack(release, "third-language", tmp_path)
    (tmp_path / "messages" / "sv" / "page-game.yml").unlink()
    said = run(tmp_path, "-m", "mkdocs", "build", "--strict")
    assert LACK.findall(said) == ["sv"]
    assert "<span>Hínt</span>" in page(tmp_path, "sv/spit")
    assert ">Save as a file<" in page(tmp_path, "sv/spit/play")
