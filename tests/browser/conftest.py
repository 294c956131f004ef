"""The built site, a browser, and readers whose pages are watched for faults.

The site is built once for each run, or once for all the runs that have the same empty folder as
`KORTSKOLE_BUILDS`. To test one that is built already:

    SITE_URL=http://localhost/school/cards/ make build
    KORTSKOLE_SITE=site make test ARGS=tests/browser

With `KORTSKOLE_REPLIES=off` the host has no cached replies, so Pyodide answers every call.
With `KORTSKOLE_LAG=500` each reply, download and page's script comes so many milliseconds late,
which shows the tests that pass only when the machine is quick.
"""

import fcntl
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts import chromium
from tests.browser.contents import ROOT
from tests.browser.reader import DESKTOP, PATIENCE, PHONE, Reader
from tests.browser.server import SUB_PATH, Host, serving

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    if not (path := chromium.find()):
        pytest.fail(chromium.advice(), pytrace=False)
    with sync_playwright() as playwright:
        # Optimising Pyodide's WebAssembly takes as long as starting it, and no test lasts long
        # enough to gain by it.
        yield playwright.chromium.launch(executable_path=path, args=["--js-flags=--liftoff-only"])


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    if named := os.environ.get("KORTSKOLE_SITE"):
        if not Path(named, "index.html").is_file():
            pytest.fail(f"KORTSKOLE_SITE is {named}, which holds no built site.", pytrace=False)
        return Path(named).resolve()
    # Workers have a folder each, inside one for the whole run. The first to come builds.
    own = tmp_path_factory.getbasetemp()
    of_run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    # Another Python makes other bytecode.
    folder = Path(os.environ.get("KORTSKOLE_BUILDS") or of_run, f"site-{sys.hexversion:x}")
    with folder.with_suffix(".log").open("a+") as log:
        fcntl.flock(log, fcntl.LOCK_EX)
        if not (done := folder.with_suffix(".done")).exists():
            build = subprocess.run(
                [sys.executable, "-m", "mkdocs", "build", "--site-dir", folder],
                cwd=ROOT,
                env={**os.environ, "SITE_URL": f"http://localhost{SUB_PATH}"},
                stdout=log,
                stderr=log,
                check=False,
            )
            done.write_text("failed" if build.returncode else "built")
        if done.read_text() != "built":
            log.seek(0)
            pytest.fail(f"The site did not build:\n{log.read()}", pytrace=False)
    return folder


@pytest.fixture(scope="session")
def site(browser, built):
    """The address of the site's root. With no browser, nothing is built."""
    with serving(built, Host(has_replies=os.environ.get("KORTSKOLE_REPLIES") != "off")) as address:
        yield address


@pytest.fixture
def new_reader(browser, site):
    """Makes readers who have never been here. They hold phones, unless told otherwise."""
    readers = []

    def make(device=PHONE, at=site, **options):
        readers.append(Reader(browser, at, **device, **options))
        return readers[-1]

    yield make
    faults = [fault for reader in readers for fault in reader.take_faults()]
    for reader in readers:
        reader.context.close()
    assert faults == []


@pytest.fixture
def hosts():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def visit_host(hosts, new_reader, built):
    """Makes a reader of a host of the test's own, which it may break or change."""

    def make(host, folder=built, **options):
        return new_reader(at=hosts.enter_context(serving(folder, host)), **options)

    return make


@pytest.fixture
def reader(new_reader):
    return new_reader()


@pytest.fixture
def onlooker(reader):
    """A reader who makes no move."""
    reader.spare_the_engine()
    return reader


@pytest.fixture(scope="module")
def regulars(browser, site):
    """Readers who stay for a whole file of tests, since Pyodide takes seconds to start."""
    readers = {"phone": Reader(browser, site, **PHONE), "desktop": Reader(browser, site, **DESKTOP)}
    yield readers
    for reader in readers.values():
        reader.context.close()


@pytest.fixture
def phone(regulars):
    yield regulars["phone"]
    assert regulars["phone"].take_faults() == []


@pytest.fixture
def desktop(regulars):
    yield regulars["desktop"]
    assert regulars["desktop"].take_faults() == []
