"""A browser with a profile on disk, as a reader's has, and a look inside its workers."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright

from scripts import chromium
from tests.browser.reader import PHONE

# Gives the page's engine/client.js.
CLIENT = "import(new URL('engine/client.js', document.querySelector('script[type=module]').src))"
_FIND_PYTHONS_HEAP = """() => {
  const { prototype } = WebAssembly.Instance;
  const { get } = Object.getOwnPropertyDescriptor(prototype, "exports");
  Object.defineProperty(prototype, "exports", {
    get() {
      self.pythonHeap ??= get.call(this).memory;
      return get.call(this);
    },
  });
}"""


@contextmanager
def new_browser(playwright: Playwright) -> Iterator[Page]:
    with TemporaryDirectory() as profile:
        launch = playwright.chromium.launch_persistent_context
        with launch(profile, executable_path=chromium.find(), **PHONE) as context:
            context.set_default_timeout(180_000)
            page = context.new_page()
            # A browser that has only just started is still busy with itself.
            page.wait_for_timeout(1000)
            yield page


def save_for_offline(page: Page) -> None:
    """So that no copy is being made while something else is timed."""
    page.locator(".ks-offline[data-copy] button").dispatch_event("click")
    page.wait_for_selector("html[data-offline=ready][data-engine=ready]")


def watch_workers(page: Page) -> None:
    """Before the page is opened. The slow line leaves time to get in ahead of Pyodide."""
    page.on("worker", lambda worker: worker.evaluate(_FIND_PYTHONS_HEAP))


def worker_memory(page: Page) -> int:
    """In bytes after collecting garbage: Python's heap, and JavaScript's with its buffers."""
    session = page.context.new_cdp_session(page)
    targets = session.send("Target.getTargets")["targetInfos"]
    [target] = [each for each in targets if re.search(r"(?<!search)/worker\.js$", each["url"])]
    attached = session.send("Target.attachToTarget", {"targetId": target["targetId"]})
    replies, numbers = {}, count()

    def on_message(event):
        message = json.loads(event["message"])
        replies[message.get("id")] = message

    def send(method, **params):
        message = {"id": next(numbers), "method": method, "params": params}
        session.send("Target.sendMessageToTarget", {**attached, "message": json.dumps(message)})
        while message["id"] not in replies:
            page.wait_for_timeout(20)
        return replies[message["id"]]["result"]

    session.on("Target.receivedMessageFromTarget", on_message)
    send("HeapProfiler.collectGarbage")
    heap = send("Runtime.getHeapUsage")
    python = send("Runtime.evaluate", expression="pythonHeap.buffer.byteLength")["result"]["value"]
    return python + heap["usedSize"] + heap["backingStorageSize"]
