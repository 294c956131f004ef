"""How a build, and an edit under the server, grow with the number of scenarios."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kortskole.files.documents import read_documents
from kortskole.files.finding import lesson_files
from kortskole.site.packing import pyodide
from tests.benchmarks.site import editing
from tests.benchmarks.site.figures import Figure
from tests.browser.contents import HOMES, ROOT

TIMES = 10
_ON_A_PAGE = 12


def build(project: Path, site: Path, **environment: str) -> tuple[float, float]:
    """The seconds that it took, and the megabytes of its largest process."""
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", site]
    began, environment = time.monotonic(), {"NO_MKDOCS_2_WARNING": "1", **environment}
    with subprocess.Popen(command, cwd=project, env=os.environ | environment) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The site did not build.")
    return time.monotonic() - began, usage.ru_maxrss / 1e3


def measure() -> Iterator[Figure]:
    large, usual = _measured(TIMES), _measured(1)
    yield Figure("Build with ten times the scenarios: time", "s", large.cold, usual.cold, 11)
    yield Figure("Build with ten times the scenarios: memory", "MB", large.memory, usual.memory, 11)
    for thing, edit in usual.edits.items():
        title = f"An edited {thing} shows"
        yield Figure(f"{title}, beside a warm build", "s", edit.shown, usual.warm, 0.15)
        yield Figure(
            f"{title}, with ten times the lessons", "s", large.edits[thing].shown, edit.shown, 2
        )
        title = f"An edited {thing} has reached every page"
        yield Figure(f"{title}, beside a warm build", "s", edit.settled, usual.warm)
        yield Figure(
            f"{title}, with ten times the lessons", "s", large.edits[thing].settled, edit.settled
        )


class _Measured(NamedTuple):
    cold: float
    memory: float
    warm: float
    edits: dict[str, editing.Times]


def _measured(times: int) -> _Measured:
    """The first build has Pyodide downloaded, and nothing else in the cache."""
    with TemporaryDirectory() as folder:
        project, downloaded = Path(folder), pyodide.fetch().parent
        for name in ("docs", "tutorials"):
            shutil.copytree(ROOT / name, project / name)
        for file in ROOT.glob("*.yml"):
            shutil.copy(file, project)
        shutil.copytree(downloaded, project / "cache/kortskole" / downloaded.name)
        for copy in range(1, times):
            _add_copies(project, copy)
        cache = {"XDG_CACHE_HOME": str(project / "cache")}
        cold, memory = build(project, project / "site", **cache)
        warm = build(project, project / "site", **cache)[0] if times == 1 else 0
        return _Measured(cold, memory, warm, editing.measure(project, cache))


def _add_copies(project: Path, copy: int) -> None:
    """Of every lesson, on new pages. Each has words of its own, so no cache can know it."""
    by_game: dict[str, list[str]] = {}
    for file in lesson_files(ROOT / "tutorials"):
        lesson = read_documents(file)[0].data
        lesson["solved"] = {key: f"{text} {copy}" for key, text in lesson["solved"].items()}
        (project / f"tutorials/{file.stem}-copy-{copy}.yml").write_text(json.dumps(lesson))
        by_game.setdefault(lesson["game"], []).append(f"{file.stem}-copy-{copy}")
    for game, names in by_game.items():
        for start in range(0, len(names), _ON_A_PAGE):
            sections = (
                f'## {name} {{#on-{name}}}\n\n{{{{ scenarios("{name}") }}}}\n'
                for name in names[start : start + _ON_A_PAGE]
            )
            text = "\n".join(sections)
            for language in HOMES:
                page = project / f"docs/{language}/{game}/more-{copy}-{start}.md"
                page.write_text(f"# More, in {language}\n\n{text}")
