"""A project that was made with a release is checked and built as it stands."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.additions.support import files_in
from tests.build.support import course_data
from tests.released.support import RELEASES, addresses, each_release, unpack

KORTSKOLE = ("-c", "from kortskole.commands.cli import main; main()")
PROJECTS = [
    pytest.param(
        release,
        name,
        id=f"{release.name}-{name}",
        marks=() if name == "climb" else pytest.mark.slow,
    )
    for release in RELEASES
    for name in sorted(file.name.partition(".")[0] for file in (release / "projects").iterdir())
]
STOCKS = "site/assets/*/stocks/*.json"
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


def add_courses(root, game, languages):
    """As the manual tells the author of an older project to."""
    for name, text in files_in("teaching.md").items():
        for language in languages:
            file = root / name.replace("en/spit", f"{language}/{game}")
            file.write_text(text.replace('"spit"', f'"{game}"'), "utf-8")


def page(root, address):
    return (root / "site" / address.strip("/") / "index.html").read_text("utf-8")


@pytest.mark.parametrize(("release", "name"), PROJECTS)
def test_it_passes_the_check_with_one_note_for_a_language_of_its_own(release, name, tmp_path):
    said = run(unpack(release, name, tmp_path), *KORTSKOLE, "check")
    assert "All is well." in said
    own = [folder.name for folder in tmp_path.glob("messages/*") if folder.name not in OURS]
    assert LACK.findall(said) == own
    assert "/learn.md, " in said


@pytest.mark.slow
@each_release
def test_the_untouched_one_is_built_with_every_page_and_heading(release, tmp_path):
    said = run(unpack(release, "untouched", tmp_path), *KORTSKOLE, "build")
    for game in ("speed", "spit", "vandtia"):
        assert said.count(f"Note: The site goes without {game}/learn.md, {game}/practice.md.") == 1
        assert not (tmp_path / "site" / game / "learn").exists()
    assert "/learn/" not in page(tmp_path, "/")
    assert said.count("Note: The class kit has no teachers/make.md, task.md") == 1
    assert '"maker": null' in page(tmp_path, "speed/play")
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
def test_macros_of_its_own_go_before_newer_ones_of_the_same_name(release, tmp_path):
    unpack(release, "echo", tmp_path)
    (tmp_path / "main.py").write_text(
        'def define_env(env):\n    env.macro(lambda days: f"Practise {days} days.", "practice")\n'
    )
    with (tmp_path / "docs/en/echo/index.md").open("a") as file:
        file.write("\n{% macro learn(what) %}Learn {{ what }}.{% endmacro %}\n")
        file.write('{{ learn("slowly") }} {{ practice(3) }}\n')
    run(tmp_path, *KORTSKOLE, "build")
    assert "Learn slowly. Practise 3 days." in page(tmp_path, "echo")


@pytest.mark.slow
@each_release
def test_a_third_language_is_built_by_strict_mkdocs_even_with_a_file_gone(release, tmp_path):
    unpack(release, "third-language", tmp_path)
    (tmp_path / "messages" / "sv" / "page-game.yml").unlink()
    said = run(tmp_path, "-m", "mkdocs", "build", "--strict")
    assert LACK.findall(said) == ["sv"]
    assert "<span>Hínt</span>" in page(tmp_path, "sv/spit")
    assert ">Save as a file<" in page(tmp_path, "sv/spit/play")


@pytest.mark.slow
@each_release
@pytest.mark.parametrize(
    ("game", "language", "opening", "rules"),
    [
        ("echo", "en", ["echo-play", "echo-draw"], {"echo.turns", "echo.draw"}),
        ("climb", "sv", ["climb-pair"], {"climb.higher"}),
    ],
    ids=["echo", "climb"],
)
def test_a_game_that_declares_nothing_new_gets_learn_and_practice(
    release, game, language, opening, rules, tmp_path
):
    add_courses(unpack(release, game, tmp_path), game, [language])
    assert "goes without" not in run(tmp_path, *KORTSKOLE, "build")
    learn = course_data(page(tmp_path, f"{game}/learn"))
    assert learn["opening"] == opening
    assert (learn["setup"]["game"], learn["setup"]["first"]) == (game, True)
    assert rules <= set(learn["expected"]), "The coach tells too little in the first game."
    practised = [rule["id"] for rule in course_data(page(tmp_path, f"{game}/practice"))["rules"]]
    assert {stop["rule"] for stop in learn["stops"]} <= set(practised)
    stocks = {file.stem: json.loads(file.read_bytes()) for file in tmp_path.glob(STOCKS)}
    assert sorted(practised) == sorted(stocks)
    assert all(any(stocks[rule].values()) for rule in rules)


@pytest.mark.slow
@each_release
def test_a_third_language_gets_learn_and_practice_in_english(release, tmp_path):
    add_courses(unpack(release, "third-language", tmp_path), "spit", ["en", "nb", "sv"])
    assert LACK.findall(run(tmp_path, *KORTSKOLE, "build")) == ["sv"]
    for kind in ("learn", "practice"):
        html = page(tmp_path, f"sv/spit/{kind}")
        assert 'aria-label="Your way"' in html
        assert "<span>Hínt</span>" in html
    assert 'aria-label="Your way"' not in page(tmp_path, "nb/spit/learn")
    own, english = (course_data(page(tmp_path, f"{home}/spit/learn")) for home in ("sv", ""))
    # Its own names for the cards, rule for winning and lessons go before English.
    assert own["cards"][0]["scene"]["task"] == "Tap the jáck. It has J in its corner."
    assert own["aim"] in (tmp_path / "messages/sv/spit.yml").read_text("utf-8")
    assert len({each["stops"][0]["tasks"][0]["scene"]["task"] for each in (own, english)}) == 2
