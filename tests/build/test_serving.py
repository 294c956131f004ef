"""`kortskole serve`, as an author meets it."""

import re
import socket
import subprocess
import time
from contextlib import suppress
from html import unescape
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.build.support import BIN, Project

PATIENCE = 120


def fetch(address):
    try:
        return build_opener(ProxyHandler({})).open(address, timeout=PATIENCE).read().decode()
    except HTTPError as error:
        return error.read().decode()


def wait_for(address, text):
    deadline, page = time.monotonic() + PATIENCE, ""
    while time.monotonic() < deadline:
        with suppress(URLError):
            if text in (page := unescape(fetch(address))):
                return page
        time.sleep(0.2)
    pytest.fail(f"{address} never showed {text}:\n{page[-2000:]}")


def test_a_port_that_is_taken_gets_one_sentence(project):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = project.run("serve", "--port", str(taken.getsockname()[1]))
    [line] = done.output.splitlines()
    assert (done.exit_code, "try another --port" in line) == (1, True)


@pytest.mark.slow
def test_the_server_follows_every_kind_of_edit_and_outlives_every_fault(tmp_path):
    project = Project(tmp_path / "Blåbær og sølv")
    project.write("kortskole.yml", "languages: [en]\ngames: [spot]")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    home = f"http://127.0.0.1:{port}/"
    command = [BIN / "kortskole", "serve", "--port", str(port)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    server = subprocess.Popen(command, cwd=project.root, **pipes)
    try:
        wait_for(f"{home}spit/", "kortskole.yml:2: Unknown game “spot”")
        epoch = re.search(r"livereload\((\d+),", fetch(home))[1]
        project.write("kortskole.yml", "name: Mended\nlanguages: [en]")
        assert int(fetch(f"{home}livereload/{epoch}/1")) > int(epoch)
        wait_for(home, "<title>Mended</title>")

        project.edit("tutorials/win-1.yml", "Play a card.", "Any card will do.")
        wait_for(f"{home}spit/", "Any card will do.")
        project.write("games/half.py", "def (")
        assert "livereload" in wait_for(f"{home}spit/", "games/half.py:1:")
        (project.root / "games/half.py").unlink()
        project.write("main.py", "raise SystemExit('No key')")
        wait_for(home, "No key")
        (project.root / "main.py").unlink()
        project.write("messages/en/page.yml", "hint: A little help")
        project.write("docs/en/news.md", "# Fresh news\n")
        wait_for(f"{home}spit/", "A little help")
        wait_for(f"{home}news/", "Fresh news")

        # No browser may keep a copy of a site that is being edited.
        assert '<meta name="kortskole-release" content="">' in fetch(home)
        for name in ("release.json", "sw.js"):
            assert "This page is not in the deck" in fetch(home + name)
    finally:
        server.terminate()
        output = server.communicate()[0]
    assert server.returncode == 0
    assert "kortskole.yml:2: Unknown game" in output
    assert not re.search("Traceback|INFO|WARNING|MkDocs|SITE_URL", output), output
    assert not (project.root / "site").exists()
