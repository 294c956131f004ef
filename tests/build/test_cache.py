"""Nothing that is damaged or stale in the user's cache reaches a site."""

import json
import shutil
from pathlib import Path

import pytest

from kortskole.jobs.disk import DiskFullError
from kortskole.site.packing import cache, pyodide
from kortskole.site.packing.node import ToolError
from scripts.digests import digests
from tests.build.support import contents, no_room, stand_in, write_files

DAMAGES = {
    "emptied": lambda file: file.write_bytes(b""),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:-1]),
    "changed": lambda file: file.write_bytes(file.read_bytes()[:-1] + b"\0"),
    "removed": Path.unlink,
}
PACKAGES = {"pyodide/pyodide.asm.wasm": b"A runtime", "ws/lib/sender.js": b"A helper"}

each_damage = pytest.mark.parametrize("damage", DAMAGES.values(), ids=DAMAGES)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "cache").mkdir()
    for module in (cache, pyodide):
        monkeypatch.setattr(module, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """Small packages stand in for the real ones. It sets what npm does after installing them."""
    write_files(tmp_path / "published", PACKAGES)
    monkeypatch.setattr(pyodide, "DIGESTS", tmp_path / "digests.json")
    pyodide.DIGESTS.write_text(json.dumps(digests(tmp_path / "published")))

    def then(script):
        installing = f"cp -R '{tmp_path}/published' node_modules"
        stand_in(monkeypatch, tmp_path / "bin", "npm", f"{installing}\n{script}")

    then("")
    return then


@each_damage
def test_a_damaged_entry_is_made_again_once(folder, damage):
    cache.remembered("key", lambda: b"first\nlines")
    [entry] = folder.glob("made/*")
    damage(entry)
    assert cache.remembered("key", lambda: b"second\nlines") == b"second\nlines"
    assert cache.remembered("key", lambda: b"third") == b"second\nlines"


def test_an_entry_under_anothers_name_is_made_again(folder):
    cache.remembered("one", lambda: b"one")
    [one] = folder.glob("made/*")
    cache.remembered("other", lambda: b"other")
    [other] = set(folder.glob("made/*")) - {one}
    shutil.copy(other, one)
    assert cache.remembered("one", lambda: b"one") == b"one"


def test_an_earlier_releases_entry_is_neither_trusted_nor_changed(folder):
    write_files(folder, {"made/key": b"unsealed"})
    assert cache.remembered("key", lambda: b"made") == b"made"
    assert (folder / "made/key").read_bytes() == b"unsealed"


def test_what_a_server_made_with_older_code_is_not_used_by_newer(folder, monkeypatch):
    with monkeypatch.context() as server:
        server.setattr(cache, "_LOADED_CODE", "from before an upgrade")
        cache.remembered("the new sources", lambda: b"stale")
    assert cache.remembered("the new sources", lambda: b"fresh") == b"fresh"


def test_a_read_only_cache_is_still_read(folder, monkeypatch):
    cache.remembered("key", lambda: b"kept")
    monkeypatch.setattr(Path, "touch", no_room)
    assert cache.remembered("key", lambda: b"made again") == b"kept"


def test_a_full_cache_only_costs_time_and_keeps_no_part(folder, monkeypatch):
    monkeypatch.setattr(Path, "write_bytes", lambda file, _: (file.touch(), no_room()))
    assert cache.remembered("key", lambda: b"made") == b"made"
    assert contents(folder) == {}


def test_the_digests_are_those_of_the_locked_packages():
    advice = "After changing the lock, run: python -m scripts.digests"
    recorded = json.loads(pyodide.DIGESTS.read_bytes())
    lock = json.loads((pyodide.RUNTIME / "package-lock.json").read_bytes())["packages"]
    packages = pyodide.fetch().parent
    assert digests(packages) == recorded, advice
    for path in filter(None, lock):
        manifest = packages / path.removeprefix("node_modules/") / "package.json"
        assert json.loads(manifest.read_bytes())["version"] == lock[path]["version"], advice
    assert {f"pyodide/{name}" for name in pyodide.FILES} <= recorded.keys()


@each_damage
@pytest.mark.parametrize("name", PACKAGES)
def test_a_damaged_download_is_fetched_again(folder, npm, damage, name):
    packages = pyodide.fetch().parent
    damage(packages / name)
    assert contents(pyodide.fetch().parent) == PACKAGES
    assert list(folder.iterdir()) == [packages]


def test_a_sound_download_from_an_earlier_release_needs_no_network(folder, npm):
    write_files(folder / f"runtime-{pyodide.release()}", PACKAGES)
    npm("exit 1")
    assert contents(pyodide.fetch().parent) == PACKAGES


@pytest.mark.parametrize(
    ("script", "error", "words"),
    [
        (": > node_modules/ws/lib/sender.js", ToolError, "left ws/lib/sender.js missing or dam"),
        ("rm -r node_modules", ToolError, "missing or damaged"),
        ("kill -9 $$", ToolError, r"npm ended half way \(signal 9\)"),
        ("exit 3", ToolError, r"npm ended half way \(status 3\)"),
        ("echo npm warn tar TAR_ENTRY_ERROR ENOSPC >&2", DiskFullError, "cache$"),
    ],
)
def test_a_download_that_goes_wrong_is_told_and_not_kept(folder, npm, script, error, words):
    npm(script)
    with pytest.raises(error, match=words):
        pyodide.fetch()
    assert list(folder.iterdir()) == []
