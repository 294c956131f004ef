"""What the commands say and leave when the machine lets them down, or the address is left out."""

import logging
import shutil
import tempfile
from pathlib import Path

import pytest
from mkdocs import utils

from kortskole.host import options
from kortskole.site.packing import cache
from tests.build.support import contents, no_room, shell, stand_in, write_files

FULL = "The disk is full. Make room on the disk that holds this folder, and try again."
LOCAL = "Note: Link previews and canonical links point to localhost"


def fill_disk_at(monkeypatch, words):
    """The write of the file that holds these words stops half way."""
    write = Path.write_bytes

    def filling(file, data):
        return write(file, data) if words not in data else (write(file, data[:9]), no_room())

    monkeypatch.setattr(Path, "write_bytes", filling)


def last_line(done):
    assert (done.exit_code, "Errno" in done.output) == (1, False), done.output
    return done.output.splitlines()[-1]


@pytest.mark.parametrize("words", [b"dist-info/RECORD", b"# What the site is called."])
def test_a_start_that_fills_the_disk_leaves_no_file_to_be_kept_by_the_next(
    project, monkeypatch, words
):
    project.root /= "new"
    write_files(project.root, {"README.md": b"Mine"})
    fill_disk_at(monkeypatch, words)
    assert last_line(project.run("new")).endswith(FULL)
    assert contents(project.root) == {"README.md": b"Mine"}


@pytest.mark.parametrize(
    ("command", "name", "words"),
    [
        ("refresh", ".kortskole/lesson.schema.json", b"$schema"),
        ("addresses", "published.txt", b"/spit/"),
    ],
)
def test_a_file_that_there_is_no_room_to_renew_stays(project, monkeypatch, command, name, words):
    project.write(name, "# As it was\n")
    before = contents(project.root)
    fill_disk_at(monkeypatch, words)
    assert last_line(project.run(command)).endswith(FULL)
    assert contents(project.root) == before


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It stands in for a full disk.")
def test_output_that_there_is_no_room_for_is_said_to_be_cut_short(tmp_path):
    (tmp_path / "deal.yml").write_text(
        "{game: speed, position: {players: [{hand: AS}, {hand: 5H}], centre: [3D, 7C]}}"
    )
    said = shell("kortskole replay deal.yml > /dev/full || echo $?", tmp_path)
    assert said.splitlines() == [
        "Error: The disk is full, so the output is cut short. Make room, and try again.",
        "2",
    ]


def test_a_full_disk_under_the_draft_is_named(project, monkeypatch):
    project.write("site/index.html", "good")
    before, write = contents(project.root), utils.write_file

    def filling(data, name):
        return no_room() if name.endswith("index.html") else write(data, name)

    monkeypatch.setattr(utils, "write_file", filling)
    assert last_line(project.run("build")) == f"{project.root}: {FULL}"
    assert contents(project.root) == before


@pytest.mark.parametrize(
    ("script", "failing", "words"),
    [
        ("exit 0", "draw.js", "could not draw tables, since node's answer was cut short"),
        ("""echo '{"deck": "<svg'""", "draw.js", "node's answer was cut short"),
        ("kill -9 $$", "in-pyodide.js", "compile the engine, since node ended half way"),
        (
            "echo 'OSError: [Errno 51] No space left on device' >&2; exit 1",
            "in-pyodide.js",
            f"{tempfile.gettempdir()}: {FULL}",
        ),
    ],
    ids=["silent", "cut short", "killed", "full"],
)
def test_a_node_step_that_fails_is_named(project, monkeypatch, script, failing, words):
    if failing == "in-pyodide.js":
        monkeypatch.setattr(cache, "user_cache_path", lambda _: project.root / "cache")
    node = f'case "$1" in *{failing}) {script};; *) exec "{shutil.which("node")}" "$@";; esac'
    stand_in(monkeypatch, project.root / "bin", "node", node)
    assert words in last_line(project.run("build"))
    assert not (project.root / "site").exists()
    assert contents(project.root / "cache") == {}


@pytest.mark.parametrize(
    ("url", "variable", "words"),
    [
        ("http://localhost:8000/", "", "point to localhost"),
        (None, "", "have no address"),
        ("http://localhost/cards/", "http://localhost/cards/", None),
        ("https://example.org/", "", None),
    ],
)
def test_only_an_address_that_nobody_chose_gets_a_note(caplog, monkeypatch, url, variable, words):
    monkeypatch.setenv("SITE_URL", variable)
    with caplog.at_level(logging.INFO):
        options.tell_of_local_address(url)
    assert [words in message for message in caplog.messages] == [True] * bool(words)


@pytest.mark.parametrize("address", ["example.org/cards/", "", "https://", "https://a.org/?b"])
def test_a_site_url_that_is_no_address_is_refused(project, address):
    done = project.run("build", "--site-url", address)
    assert (done.exit_code, "is not an address such as" in done.output) == (2, True)


@pytest.mark.slow
def test_a_strict_build_tells_of_localhost_once_and_a_dirty_one_is_whole(project, monkeypatch):
    monkeypatch.delenv("SITE_URL", raising=False)
    assert shell("mkdocs build --strict", project.root).count(LOCAL) == 1
    before = contents(project.root / "site")
    project.write("site/mine.txt", "kept")
    project.edit("tutorials/win-1.yml", "Play a card.", "Lay one down.")
    shell("mkdocs build --dirty --no-strict", project.root)
    after = contents(project.root / "site")
    assert b"Lay one down." in after["spit/index.html"]
    assert after["mine.txt"] == b"kept"
    for name in ("search/index.json", "nb/search/index.json", "assets/pages.json"):
        assert after[name].replace(b"Lay one down.", b"Play a card.") == before[name]
