"""The author's server. It builds again when a source changes, and outlives any failed build."""

import os
import socket
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from kortskole.commands.console import Console
from kortskole.host import runner
from kortskole.host.failures import BuildFailedError
from kortskole.project.settings import WATCHED
from kortskole.site.rendering import TEMPLATES

_LOOK_EVERY = 0.5
"""Seconds."""
_NOT_FOUND = "404.html"

Stamps = dict[Path, frozenset[tuple[str, int, int]]]


def serve(root: Path, host: str, port: int, console: Console, *, opens: bool) -> None:
    """Runs until it is interrupted. Raises BuildFailedError if it cannot have the port."""
    _try_port(host, port)
    with TemporaryDirectory(prefix="kortskole-") as scratch:
        _Server(root, Path(scratch), host, port, console).run(opens=opens)


class _Server:
    """MkDocs watches only what exists at the start, so we watch, and ring a bell that it hears."""

    def __init__(self, root: Path, scratch: Path, host: str, port: int, console: Console) -> None:
        self._root, self._console = root.absolute(), console
        self._site, self._bell = scratch / "site", scratch / "bell"
        self._live = runner.live_server(self._site, host, port, self._build)
        self._built: Stamps = {}
        self._is_building = threading.Lock()
        self._stopped = threading.Event()
        for name in (*WATCHED, "mkdocs.yml", "mkdocs.yaml", "docs", "tutorials"):
            self._watch(self._root / name)

    def run(self, *, opens: bool) -> None:
        self._bell.touch()
        self._live.watch(str(self._bell))
        self._live.error_handler = self._error_page
        try:
            self._build()
            self._console.say(f"Open {self._live.url} in a browser. Ctrl+C stops the server.")
            threading.Thread(target=self._keep_watch, args=(opens,), daemon=True).start()
            self._live.serve()  # type: ignore[no-untyped-call]
        finally:
            self._stopped.set()
            self._live.shutdown()

    def _build(self) -> None:
        with self._is_building:
            self._built = self._stamps()
            try:
                with self._console.timed("The site is ready"):
                    runner.build_for_server(self._root, self._site, self._live.url, self._watch)
            except BuildFailedError as error:
                self._console.fail(str(error), "Mend this and save, and it builds again.")
                with suppress(OSError):  # The disk may be full, and the server must go on.
                    self._show(self._console.shortened(str(error)))

    def _watch(self, source: Path) -> None:
        if source not in self._built:
            self._built[source] = frozenset(_files(source))

    def _stamps(self) -> Stamps:
        return {source: frozenset(_files(source)) for source in self._built}

    def _keep_watch(self, opens: bool) -> None:
        while not self._stopped.wait(_LOOK_EVERY):
            if opens:
                opens = False
                webbrowser.open(self._live.url)
            with self._is_building, suppress(OSError):
                if self._stamps() != self._built:
                    self._bell.touch()

    def _show(self, faults: str) -> None:
        """In the place of every page, so that each open tab shows them and keeps its address."""
        self._site.mkdir(exist_ok=True)
        template = TEMPLATES.get_template("failed.html")
        for page in {
            *self._site.rglob("*.html"),
            self._site / "index.html",
            self._site / _NOT_FOUND,
        }:
            # The server gives its reloading script to every page but this one.
            html = template.render(faults=faults.split("\n"), polls=page.name == _NOT_FOUND)
            page.write_text(html, "utf-8", "backslashreplace")

    def _error_page(self, status: int) -> bytes | None:
        page = self._site / _NOT_FOUND
        return page.read_bytes() if status == 404 and page.is_file() else None


def _files(source: Path) -> Iterator[tuple[str, int, int]]:
    """Each file's path, time and size. Editors' hidden and backup files are passed over."""
    paths = [str(source)] if source.is_file() else []
    for folder, folders, names in os.walk(source):
        folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
        paths += (f"{folder}/{name}" for name in names if name[0] != "." and name[-1] != "~")
    for path in paths:
        with suppress(OSError):
            status = Path(path).stat()
            yield path, status.st_mtime_ns, status.st_size


def _try_port(host: str, port: int) -> None:
    """Before the first build, which is long."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
        raise BuildFailedError(
            f"Kortskole cannot serve at {host}:{port} ({cause}), so try another --port or --host."
        ) from error
