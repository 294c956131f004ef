"""How soon an author sees an edit under `kortskole serve`."""

import os
import re
import socket
import subprocess
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

from tests.build.support import BIN

_EDITS = 7
_PAGE = "speed/"
_PLACES = {
    "lesson": ("tutorials/speed/speed-first-round.yml", r"(?<=^task:\n  en: )"),
    "page": ("docs/en/speed/index.md", r"\Z"),
}
"""The file that is edited, and where in it a word is put."""


class Times(NamedTuple):
    """Seconds from saving the file."""

    shown: float
    """Until the browser has been told to reload, and has the page with the edit."""
    settled: float
    """Until every page has been gone over, and the search finds the edit."""


def measure(project: Path, environment: dict[str, str]) -> dict[str, Times]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [BIN / "kortskole", "serve", "--port", str(port), project]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, env=os.environ | environment, **pipes) as server:
        try:
            next(line for line in server.stdout if line.startswith("Open "))
            time.sleep(1)
            return {thing: _medians(project, port, *place) for thing, place in _PLACES.items()}
        finally:
            server.terminate()


def _medians(project: Path, port: int, name: str, place: str) -> Times:
    def fetch(path: str) -> str:
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}") as reply:
            return reply.read().decode()

    file, runs = project / name, []
    text = file.read_text("utf-8")
    for number in range(_EDITS):
        word = f"Edit{number}of{file.suffix[1:]} "
        epoch = re.search(r"livereload\((\d+),", fetch(_PAGE))[1]
        # So that the edits fall at different times between two looks of the server.
        time.sleep(0.5 + number / 37)
        began = time.monotonic()
        file.write_text(re.sub(place, word, text, flags=re.MULTILINE), "utf-8")
        fetch(f"livereload/{epoch}/1")
        assert word.strip() in fetch(_PAGE)
        shown = time.monotonic() - began
        assert word.strip() in fetch("search/index.json")
        runs.append(Times(shown, time.monotonic() - began))
    return Times(*map(median, zip(*runs, strict=True)))
