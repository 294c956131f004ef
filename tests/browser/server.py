"""A static host on a loopback port, which keeps the site under a sub-path."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, ClassVar

from kortskole.site.packing.replies.packing import packed

SUB_PATH = "/school/cards/"
LAG = int(os.environ.get("KORTSKOLE_LAG") or 0)
"""In milliseconds."""


@dataclass
class Host:
    """How the server behaves, which a test may change while it runs."""

    has_replies: bool = True
    is_down: bool = False
    breaks_off: dict[str, float] = field(default_factory=dict)
    """How many more times to stop half way through a file, by the end of its name."""
    overrules: dict[str, tuple[int, str]] = field(default_factory=dict)
    """A status and a page or a redirect's target (`{}` is the file), by the end of a name."""
    asked_for: list[str] = field(default_factory=list)


class _Handler(SimpleHTTPRequestHandler):
    extensions_map: ClassVar = {
        ".js": "text/javascript",
        ".wasm": "application/wasm",
    }

    def __init__(self, host: Host, *arguments: Any, **options: Any) -> None:
        self.host = host
        super().__init__(*arguments, **options)

    def do_GET(self) -> None:
        self.host.asked_for.append(self.path.removeprefix(SUB_PATH))
        # A page's own module is imported, not fetched, so the page cannot be made to delay it.
        if self.path.endswith("/main.js"):
            time.sleep(LAG / 1000)
        path, overrules = self.path.partition("?")[0], self.host.overrules
        if ends := [end for end in overrules if path.endswith(end)]:
            self._overrule(*overrules[ends[0]])
        elif "/replies/" in self.path and not self.host.has_replies:
            self._send(HTTPStatus.OK, "application/json", json.dumps(packed([])).encode())
        else:
            super().do_GET()

    def _overrule(self, code: int, text: str) -> None:
        if code not in range(300, 400):
            return self._send(code, "text/html", text.encode())
        self.send_response(code)
        self.send_header("Location", text.format(self.path.removeprefix(SUB_PATH)))
        self.send_header("Content-Length", "0")
        return self.end_headers()

    def copyfile(self, source: Any, target: Any) -> None:
        contents, breaks_off = source.read(), self.host.breaks_off
        if name := next((n for n in breaks_off if self.path.endswith(n) and breaks_off[n]), None):
            breaks_off[name] -= 1
            contents = contents[: len(contents) // 2]
        target.write(contents)

    def translate_path(self, path: str) -> str:
        inside = path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "outside-the-site"
        return super().translate_path(f"/{inside}")

    def send_error(self, code: int, *details: str | None) -> None:
        if code != HTTPStatus.NOT_FOUND:
            return super().send_error(code, *details)
        return self._send(code, "text/html", (Path(self.directory) / "404.html").read_bytes())

    def _send(self, code: int, kind: str, contents: bytes) -> None:
        self.send_response(code)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(contents)

    def handle(self) -> None:
        if self.host.is_down:
            return
        with suppress(ConnectionError):  # A page may be closed in the middle of a download.
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def serving(folder: Path, host: Host | None = None) -> Iterator[str]:
    """Gives the address of the site's root."""
    with _Server(("127.0.0.1", 0), partial(_Handler, host or Host(), directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
