"""`kortskole new`, `check`, `refresh` and `build`, and how they fail."""

import json
import os
import signal
import socket
import subprocess
import time
from itertools import product
from pathlib import Path

import pytest
from click.testing import CliRunner

from cardrules.core.registry import SHIPPED
from kortskole.commands.cli import main
from kortskole.host import run
from kortskole.jobs.memo import Memo
from kortskole.project.reading import survey
from kortskole.site.packing import pyodide
from tests.additions.support import files_in
from tests.build.support import (
    BIN,
    LANGUAGES,
    ROOT,
    NewProject,
    Project,
    assert_faults,
    contents,
    shell,
    sources_in,
)

HOME = "docs/en/index.md"


def test_new_writes_a_project_and_keeps_what_was_there(tmp_path):
    root = tmp_path / "Blåbær og sølv"
    root.mkdir()
    (root / "README.md").write_text("Mine")
    project = NewProject(root)
    files = contents(root)
    assert files["README.md"] == b"Mine"
    assert {".gitignore", ".github/workflows/pages.yml", "docs/nb/spit/play.md"} <= files.keys()
    assert contents(root / "tutorials") == contents(ROOT / "tutorials")
    assert not [name for name in files if name.startswith("docs/") and "manual" in name]
    guide = project.read(".kortskole/manual/writing-lessons.md")
    assert guide.startswith("# Writing lessons\n")
    assert ("raw %}" in guide, '{{ scenarios("saved-by-a-two") }}' in guide) == (False, True)
    assert all(line.startswith("#") for line in project.read("published.txt").splitlines())
    for schema in json.loads(files[".vscode/settings.json"])["yaml.schemas"]:
        assert "$schema" in json.loads(project.read(schema))

    made = survey(sources_in(root), Memo())[0]
    for language, game, kind in product(LANGUAGES, SHIPPED, ("learn", "practice")):
        assert made.course(language, game, kind).address == f"{game}/{kind}/"

    again = project.run("new")
    assert (again.exit_code, "holds a project already" in again.output) == (1, True)
    assert project.run("refresh").output == "All is up to date.\n"
    assert contents(root) == files


def test_refresh_follows_a_new_language_and_replaces_an_old_wheel(project):
    project.write(".kortskole/kortskole-0.0.1-py3-none-any.whl", "")
    project.write("messages/sv/page.yml", "language: Svenska")
    assert project.run("refresh").exit_code == 0
    assert '"sv"' in project.read(".kortskole/settings.schema.json")
    [wheel] = project.root.glob(".kortskole/*.whl")
    assert wheel.stat().st_size


@pytest.mark.parametrize("command", ["build", "check", "serve", "refresh"])
def test_a_folder_with_no_project_is_told_how_to_start_one(tmp_path, command):
    done = CliRunner().invoke(main, [command, str(tmp_path)])
    assert (done.exit_code, "kortskole new FOLDER" in done.output) == (1, True)


def test_check_needs_no_node_and_writes_nothing(project, monkeypatch):
    for name, text in files_in("teaching.md").items():
        for language in LANGUAGES:
            project.write(name.replace("/en/", f"/{language}/"), text)
    for name in ("index", "learn"):
        project.append(f"docs/nb/spit/{name}.md", "<!-- same -->")
    before = contents(project.root)
    monkeypatch.setenv("PATH", "")
    done = project.run("check")
    assert done.exit_code == 0
    steps = ("Proving the lessons", "Checking the pages", "Trying the pages", "Checking the links")
    assert done.stderr == "".join(f"{step}…\n" for step in steps)
    assert done.stdout.startswith("All is well.")
    assert contents(project.root) == before


def test_check_leaves_no_bytecode_of_a_projects_macros(project, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    project.write("main.py", "def define_env(env): pass")
    assert project.run("check").exit_code == 0
    assert not (project.root / "__pycache__").exists()


def test_check_names_faults_of_every_kind_in_one_run(project):
    project.edit("tutorials/win-1.yml", "goal: played", "goal: won")
    project.write(HOME, "---\ntitle: Home\n---\n\n[Lost](lost.md)\n")
    project.write("docs/nb/index.md", "---\ntitle: Hjem\n---\n\n{{ 1 / 0 }}\n")
    project.write("published.txt", "/gone/\nnonsense\n")
    assert_faults(
        project.faults_of("check"),
        (project.place("tutorials/win-1.yml", "goal:"), "cannot be solved"),
        (f"{HOME}:5", "lost.md"),
        ("docs/nb/index.md:5", "division by zero"),
        ("published.txt:1", "is gone"),
        ("published.txt:2", "is not an address"),
    )


def test_a_projects_own_variable_goes_before_one_of_ours(project):
    project.append("mkdocs.yml", "extra: {games: {evening: Friday}}")
    project.append(HOME, "We play on {{ games.evening }}.")
    done = project.run("check")
    assert done.exit_code == 0, done.output


@pytest.mark.parametrize(
    ("old", "new", "marker", "words"),
    [
        ("strict: true", "strict: [true", "strict:", "MkDocs cannot read this"),
        ("strict: true", "strict: perhaps", "strict:", "“strict” is not valid"),
        ("strict: true", "strict: true\nsite_nam: A", "site_nam:", "“site_nam” is not valid"),
        ("name: material", "name: mkdocs", "theme:", "“name: material”"),
        ("  - attr_list\n", "", "markdown_extensions:", "“attr_list”"),
        ("  - kortskole\n", "", "plugins:", "the plugin “kortskole”"),
        ("- macros:", "- macro:", "plugins:", "is not installed"),
        ("structure: folder", "structure: suffix", "plugins:", "“docs_structure: folder”"),
    ],
)
def test_a_broken_mkdocs_file_is_named_with_its_line(project, old, new, marker, words):
    project.write("mkdocs.yml", (ROOT / "mkdocs.yml").read_text("utf-8").replace(old, new))
    assert_faults(project.faults_of("check"), (project.place("mkdocs.yml", marker), words))


@pytest.mark.parametrize(
    ("node", "words"), [(None, "so install it from"), ("v18.19.0", "and this is Node 18.19.0")]
)
def test_a_missing_or_old_node_gets_one_sentence(project, monkeypatch, node, words):
    if node:
        project.write("bin/node", f"#!/bin/sh\necho {node}\n")
        (project.root / "bin/node").chmod(0o755)
    monkeypatch.setenv("PATH", str(project.root / "bin"))
    done = project.run("build")
    [line] = done.output.splitlines()
    assert (done.exit_code, words in line) == (1, True)


@pytest.mark.slow
def test_no_network_on_the_first_build_gets_one_sentence(project, monkeypatch, tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    monkeypatch.setattr(pyodide, "user_cache_path", lambda *_, **__: cache)
    for name in [name for name in os.environ if name.lower().startswith("npm_config_")]:
        monkeypatch.delenv(name)
    # A port of our own that nothing listens on stands in for a registry out of reach.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{closed.getsockname()[1]}/")
        monkeypatch.setenv("npm_config_noproxy", "127.0.0.1")
        monkeypatch.setenv("npm_config_cache", str(cache / "npm"))
        done = project.run("build")
    assert done.exit_code == 1
    assert done.output.splitlines()[1:] == [
        "The build needs the internet to download Pyodide, so check the connection and try again."
    ]


@pytest.fixture
def published(tmp_path):
    """A project with a site from before, which must stay as it is."""
    project = Project(tmp_path)
    project.write("site/index.html", "The last good site")
    yield project
    assert contents(tmp_path / "site") == {"index.html": b"The last good site"}
    assert not list(tmp_path.glob(".site*"))


@pytest.mark.slow
def test_jinja_that_fails_only_in_a_build_is_named_in_each_language(published):
    published.write(HOME, "---\ntitle: Home\n---\n\n\n# Home\n\n{{ page.colour }}\n")
    published.write("docs/nb/index.md", '# Hjem\n\n{% include "lost.md" %}\n')
    expected = [(f"{HOME}:8", "colour"), ("docs/nb/index.md:3", "lost.md")]
    assert_faults(published.faults_of("build"), *expected)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "text"), [(HOME, "[Lost](lost.md)"), ("mkdocs.yml", "nav: [index.md, lost.md]")]
)
def test_a_late_fault_under_bare_mkdocs_leaves_the_site(published, name, text):
    published.append(name, text)
    output = shell("! mkdocs build", published.root)
    assert "lost.md" in output
    assert "Traceback" not in output


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_build_leaves_the_site(published, stop):
    published.append("mkdocs.yml", "hooks: [wait.py]")
    hook = (
        "import time\ndef on_post_page(*_, **__):\n    open('waiting', 'w')\n    time.sleep(60)\n"
    )
    published.write("wait.py", hook)
    with subprocess.Popen(
        [BIN / "kortskole", "build"],
        cwd=published.root,
        stdout=subprocess.PIPE,
        # A shell's background job would otherwise inherit deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as build:
        while build.poll() is None and not (published.root / "waiting").exists():
            time.sleep(0.1)
        build.send_signal(stop)
        assert (build.communicate()[0], build.returncode) == (b"Stopped.\n", 130)


@pytest.mark.slow
def test_pages_added_or_edited_in_mid_build_wait_for_the_next(project, monkeypatch):
    def prepare_and_edit(*arguments, prepare=run.prepare, **options):
        build = prepare(*arguments, **options)
        project.write("docs/en/late.md", "# Late\n")
        project.write(HOME, '{{ scenarios("unwritten") }}')
        return build

    monkeypatch.setattr(run, "prepare", prepare_and_edit)
    done = project.run("build")
    assert done.exit_code == 0, done.output
    assert "Home in en" in project.read("site/index.html")
    assert not (project.root / "site/late").exists()


@pytest.mark.slow
def test_a_project_with_a_whole_mkdocs_file_and_no_settings_builds(project):
    written = Path(__file__).with_name("mkdocs_with_nav.yml")
    project.write("mkdocs.yml", f"INHERIT: {written}\nnav: [Home: index.md, spit/index.md]\n")
    shell("mkdocs build", project.root)
    home = project.read("site/nb/index.html")
    for text in ("Forside", "Bytt til mørkt", "Lær Stress, Spit og Vändtia ved å spille dem."):
        assert text in home
    assert 'href="licences.html">Lisenser<' in home
    assert 'href="licences.html">Licences<' in project.read("site/index.html")
    assert "<h1>Lisenser</h1>" in project.read("site/nb/licences.html")
