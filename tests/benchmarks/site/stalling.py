"""How long the largest page keeps a slow phone from answering: its main thread's longest task."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Page, Playwright

from tests.benchmarks.site.browsing import new_browser
from tests.benchmarks.site.figures import Figure
from tests.benchmarks.site.line import Line
from tests.browser.contents import pages, scenario
from tests.browser.table import Table

SLOWDOWN = 4
_PAGE = "vandtia/"
_LARGEST_HAND = "vandtia-big-hand"
_FOLLOWED = 6
_TARGET = 200


def measure(playwright: Playwright, line: Line, runs: int) -> Iterator[Figure]:
    longest = {"loading": [], "loading at a task": [], "playing": []}
    for _ in range(runs):
        with new_browser(playwright) as page, _traced(page, longest["loading"]):
            load(page, line.address + _PAGE)
        with new_browser(playwright) as page:
            with _traced(page, longest["loading at a task"]):
                load(page, f"{line.address}{_PAGE}?scenario={_LARGEST_HAND}")
            with _traced(page, longest["playing"]):
                play(page)
    for name, each in longest.items():
        title = f"Longest task on Vändtia's rules at {SLOWDOWN}× CPU throttle: {name}"
        elapsed, busy = (median(times) for times in zip(*each, strict=True))
        yield Figure(title, "ms", elapsed, target=_TARGET)
        yield Figure("The same in the thread's own time", "ms", busy)


def load(page: Page, address: str) -> None:
    """Python starts meanwhile."""
    page.goto(address)
    page.wait_for_function("document.documentElement.dataset.engine === 'ready'", polling=200)
    page.wait_for_timeout(1000)


def play(page: Page) -> None:
    """The largest hand, and then the first tasks, each with a hint and followed by Next."""
    _solve(page, _LARGEST_HAND)
    names = [name for table in pages("en")[_PAGE].tables() for name in table.ids]
    for name in names[:_FOLLOWED]:
        _solve(page, name).press("next")
        page.wait_for_timeout(500)


def _solve(page: Page, name: str) -> Table:
    table = Table(page, scenario(name), "en", {}, touch=True)
    table.show()
    table.press("hint")
    table.solve()
    return table


@contextmanager
def _traced(page: Page, longest: list[tuple[float, float]]) -> Iterator[None]:
    """Adds the longest task's milliseconds, by the clock and without waits for a processor."""
    browser = page.context.browser
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    yield
    events = json.loads(browser.stop_tracing())["traceEvents"]
    threads = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in threads]
    elapsed, busy = (max(task.get(kind, 0) for task in tasks) / 1000 for kind in ("dur", "tdur"))
    longest.append((elapsed, busy))
