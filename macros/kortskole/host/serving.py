"""The author's server. It follows each edit, and outlives any failed build."""

import os
import socket
import threading
import time
import webbrowser
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from mkdocs.livereload import LiveReloadServer

from kortskole.host import runner
from kortskole.host.preview import Preview
from kortskole.jobs import progress
from kortskole.jobs.memo import Memo
from kortskole.jobs.watching import Stamps, Watch
from kortskole.project.settings import WATCHED
from kortskole.site.failures import BuildFailedError, in_words
from kortskole.site.rendering import TEMPLATES

_LOOK_EVERY = 0.15
"""Seconds, as is the next."""
_BROWSERS_TURN = 0.5
"""After an edit, what the browser asks for has the processor to itself for so long."""
_FAILED = "did-not-build.html"


class Teller(Protocol):
    def say(self, text: str) -> None: ...
    def fail(self, faults: str, ending: str) -> None: ...
    def shortened(self, text: str) -> str: ...


def serve(root: Path, host: str, port: int, console: Teller, *, opens: bool) -> None:
    """Runs until it is interrupted. Raises BuildFailedError if it cannot have the port."""
    _try_port(host, port)
    with TemporaryDirectory(prefix="kortskole-") as scratch:
        _Server(root.absolute(), Path(scratch), host, port, console).run(opens=opens)


class _Server:
    """MkDocs watches only what exists at the start, so we watch, and ring a bell that it hears.

    It then calls `_build`, and has the browsers reload.
    """

    def __init__(self, root: Path, scratch: Path, host: str, port: int, console: Teller) -> None:
        self._root, self._console = root, console
        self._site, self._bell = scratch / "site", scratch / "bell"
        self._live = LiveReloadServer(
            self._build, host, port, str(self._site), polling_interval=0.02
        )
        self._watch, self._memo = Watch(), Memo()
        for name in (*WATCHED, "mkdocs.yml", "mkdocs.yaml", "docs", "tutorials"):
            self._watch.add(root / name)
        self._preview: Preview | None = None
        self._has_failed = False
        self._built_at = 0.0
        self._rung_for: Stamps | None = None
        """Until the bell is answered."""
        self._busy, self._stopped = threading.Lock(), threading.Event()

    def run(self, *, opens: bool) -> None:
        self._bell.touch()
        self._live.watch(str(self._bell))
        self._live.error_handler = self._not_found
        self._live.set_app(self._answer)
        try:
            self._build()
            self._console.say(f"Open {self._live.url} in a browser. Ctrl+C stops the server.")
            threading.Thread(target=self._keep_watch, args=(opens,), daemon=True).start()
            self._live.serve()  # type: ignore[no-untyped-call]
        finally:
            self._stopped.set()
            self._live.shutdown()

    def _build(self) -> None:
        with self._busy, self._showing_faults():
            began, changed = time.monotonic(), self._watch.changes()
            self._rung_for = None
            if self._built_at and not changed:
                return  # The bell rang only to show a fault.
            self._built_at, self._has_failed = began, False
            with progress.hushed():
                is_followed = self._preview and self._preview.follow(changed)
            if not is_followed:
                self._preview = None
                self._preview = runner.preview(
                    self._root, self._site, self._live.url, self._memo, self._watch.add
                )
            self._built_at = time.monotonic()
            self._console.say(f"The site is ready ({self._built_at - began:.1f} s).")

    def _keep_watch(self, opens: bool) -> None:
        while not self._stopped.wait(0 if self._has_work() else _LOOK_EVERY):
            if opens:
                opens = False
                webbrowser.open(self._live.url)
            with self._busy, suppress(OSError):
                stamps = self._watch.look()
                if self._watch.is_news(stamps) and stamps != self._rung_for:
                    self._bell.touch()
                    self._rung_for, self._built_at = stamps, time.monotonic()
            until = time.monotonic() + _LOOK_EVERY
            while self._has_work() and time.monotonic() < until:
                self._bring_up_to_date(Preview.step)
                time.sleep(0.001)  # A request may be waiting for the lock.

    def _has_work(self) -> bool:
        is_due = not self._has_failed and time.monotonic() > self._built_at + _BROWSERS_TURN
        return is_due and bool(self._preview and not self._preview.is_settled)

    def _bring_up_to_date(self, work: Callable[[Preview], None]) -> None:
        with self._busy:
            if self._preview and not self._has_failed:
                with self._showing_faults():
                    work(self._preview)
                if self._has_failed:
                    self._bell.touch()

    def _answer(self, request: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        """A page is brought up to date first, and while there is a fault that stands in for it."""
        path = request["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore").lstrip("/")
        path += "index.html" if request["PATH_INFO"].endswith("/") else ""
        if not path.endswith((".html", ".json")):
            return self._live.serve_request(request, start_response)
        head: list[Any] = []
        while True:
            self._bring_up_to_date(lambda preview: preview.catch_up(path))
            built_at, is_fault = self._built_at, self._has_failed and path.endswith(".html")
            asked = request | ({"PATH_INFO": f"/{_FAILED}"} if is_fault else {})
            body = self._live.serve_request(asked, lambda *status: head.append(status))
            # It holds a request back during a build, after which the page is in doubt again.
            if built_at == self._built_at:
                start_response(*head[-1])
                return body

    @contextmanager
    def _showing_faults(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:  # A project's own code may call `sys.exit`.
            progress.log.debug("The build stopped here:", exc_info=error)
            faults, self._has_failed = in_words(error, self._root), True
            self._console.fail(faults, "Mend this and save, and it builds again.")
            lines = self._console.shortened(faults).split("\n")
            with suppress(OSError):  # The disk may be full, and the server must go on.
                self._site.mkdir(exist_ok=True)
                html = TEMPLATES.get_template("failed.html").render(faults=lines)
                (self._site / _FAILED).write_text(html, "utf-8", "backslashreplace")

    def _not_found(self, status: int) -> bytes | None:
        page = self._site / "404.html"
        return page.read_bytes() if status == 404 and page.is_file() else None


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
