"""`site/` is the last good site or the new one, whatever happens on the way."""

import errno
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from kortskole.jobs.disk import DiskFullError
from kortskole.jobs.staging import Draft
from tests.build.support import contents, no_room, write_files

OLD = {"index.html": b"old", "same/a": b"same", "gone/a": b"old", "b": b"file", "c/d": b"folder"}
NEW = {"index.html": b"new", "same/a": b"same", "come/a": b"new", "b/e": b"folder", "c": b"file"}
KILLED = """
import os, sys
from pathlib import Path
from kortskole.jobs.staging import Draft

draft, rename = Draft(Path(sys.argv[1])), Path.rename
Path.rename = lambda *paths: (rename(*paths), os._exit(9))
draft.publish()
"""


@pytest.fixture
def site(tmp_path):
    write_files(tmp_path / "site", OLD)
    return tmp_path / "site"


@pytest.fixture
def mounted(monkeypatch):
    """A mount point shows itself by not being renamed."""

    def busy(*_):
        raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))

    monkeypatch.setattr(Path, "rename", busy)


def publish(site, files=NEW, **options):
    draft = Draft(site)
    try:
        write_files(draft.folder, files)
        draft.publish(**options)
    finally:
        draft.discard()


def fail_once(monkeypatch, owner, name, number, failure):
    real, calls = getattr(owner, name), count()

    def failing(*arguments, **options):
        return failure() if next(calls) == number else real(*arguments, **options)

    monkeypatch.setattr(owner, name, failing)


def interrupt():
    raise KeyboardInterrupt


@pytest.mark.parametrize("is_mounted", [False, True])
@pytest.mark.parametrize("own", [{}, {".git/HEAD": b"kept", "lost+found/1": b"kept"}])
def test_a_draft_replaces_the_site_but_for_its_hidden_files(site, request, is_mounted, own):
    if is_mounted:
        request.getfixturevalue("mounted")
    write_files(site, own)
    publish(site)
    assert contents(site) == NEW | own
    assert not list(site.parent.rglob(".site*"))
    assert not (site / "gone").exists()


def test_a_hidden_file_that_the_build_makes_is_renewed(site, mounted):
    write_files(site, {".htaccess": b"old"})
    publish(site, {".htaccess": b"new"})
    assert contents(site) == {".htaccess": b"new"}


def test_a_dirty_build_keeps_what_it_does_not_make(site):
    publish(site, keeps_stale=True)
    assert contents(site) == NEW | {"gone/a": b"old"}


def test_a_mount_point_needs_no_room_for_what_is_unchanged(site, mounted, monkeypatch):
    monkeypatch.setattr(shutil, "copyfile", no_room)
    publish(site, {"same/a": b"same"})
    assert contents(site) == {"same/a": b"same"}


@pytest.mark.parametrize(
    ("failure", "error"), [(no_room, DiskFullError), (interrupt, KeyboardInterrupt)]
)
@pytest.mark.parametrize(
    ("owner", "name", "steps"), [(shutil, "copyfile", 4), (Path, "replace", 8)]
)
def test_a_mount_point_stays_whole_whichever_step_fails(
    site, mounted, monkeypatch, owner, name, steps, failure, error
):
    for number in range(steps):
        with monkeypatch.context() as patch:
            fail_once(patch, owner, name, number, failure)
            with pytest.raises(error):
                publish(site)
        assert contents(site) == OLD
        assert not list(site.parent.rglob(".site*"))
    fail_once(monkeypatch, owner, name, steps, failure)
    publish(site)
    assert contents(site) == NEW


def test_the_next_build_brings_back_a_site_that_a_killed_one_had_moved(site):
    assert subprocess.run([sys.executable, "-c", KILLED, site], check=False).returncode == 9
    assert not site.exists()
    Draft(site).discard()
    assert contents(site) == OLD
    assert list(site.parent.iterdir()) == [site]


def test_a_slow_builds_draft_is_not_taken_for_abandoned(site):
    slow = Draft(site)
    write_files(slow.folder, NEW)
    os.utime(slow.folder.parent, (0, 0))
    Draft(site).discard()
    slow.publish()
    assert contents(site) == NEW


def test_a_draft_that_was_removed_in_mid_build_is_not_published(site):
    draft = Draft(site)
    shutil.rmtree(draft.folder.parent)
    write_files(draft.folder, {"last-page.html": b"new"})
    with pytest.raises(OSError, match="removed during the build"):
        draft.publish()
    draft.discard()
    assert contents(site) == OLD


@pytest.mark.parametrize("own", [{}, {".git/HEAD": b"kept"}])
def test_builds_at_once_leave_the_whole_site_of_one(site, own):
    write_files(site, own)
    sites = [{f"{page + n}.html": b"%d" % n for page in range(40)} for n in range(2)]
    for _ in range(5):
        drafts = [Draft(site) for _ in sites]
        for draft, files in zip(drafts, sites, strict=True):
            write_files(draft.folder, files)
        with ThreadPoolExecutor() as builds:
            list(builds.map(Draft.publish, drafts))
        assert contents(site) in [files | own for files in sites]
