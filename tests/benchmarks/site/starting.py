"""How soon a lesson answers, and how soon Python does."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, Playwright

from tests.benchmarks.site import stock
from tests.benchmarks.site.browsing import CLIENT, new_browser, save_for_offline
from tests.benchmarks.site.figures import Figure
from tests.benchmarks.site.line import Line, compressed

LESSONS = {
    "the home page": "",
    "Learn": "vandtia/learn/?scenario=vandtia-climb",
    "a question": "faq/ace-on-king/",
    "Vändtia's rules, the largest page": "vandtia/?scenario=vandtia-ten-burns",
}
VERDICTS = {
    "from a link": "referee/?game=vandtia&ask=fits&top=K&card=7",
    "tapped": "referee/",
}
_PYTHONS = re.compile(
    r".*(/pyodide-.*|cardrules\.data|(catalogues|lessons)\.json|engine/worker\.js)"
)
# A reader with no reaction time, who plays the first card in hand as soon as the table can take it.
_FIRST_MOVE = """window.answered = new Promise((resolve) => {
  const move = () => {
    if (document.documentElement?.dataset.scripts !== "running") return requestAnimationFrame(move);
    const id = new URLSearchParams(location.search).get("scenario");
    const root = id ? document.getElementById(id) : document.querySelector(".ks-current");
    if (!root) return requestAnimationFrame(move);
    const data = JSON.parse(
      (document.querySelector("[data-course]") ?? root.querySelector("script")).textContent);
    const tasks = data.stops?.flatMap((stop) => stop.tasks);
    const { view } = (tasks?.find((task) => task.id === id) ?? data).scene;
    const status = root.querySelector("[role=status]");
    const isAnswer = () => ["good", "refused", "solved"].includes(status.dataset.answer);
    const stop = () => requestAnimationFrame(() => resolve(performance.now()));
    new MutationObserver(() => isAnswer() && stop()).observe(status, { attributes: true });
    const [{ source, target }] = view.carries;
    root.querySelector(`[data-zone="${source}"] [data-card]`).click();
    root.querySelector(`[data-zone="${target}"] button:last-of-type`).click();
  };
  move();
})"""
# The same reader, who taps two cards for the referee unless the link has them.
_FIRST_VERDICT = """window.answered = new Promise((resolve) => {
  const ask = () => {
    const root = document.querySelector(".ks-referee[data-started]");
    if (!root) return requestAnimationFrame(ask);
    const taps = location.search ? "" : "78";
    for (const rank of taps) root.querySelector(`[data-rank="${rank}"]`).click();
    const look = () =>
      requestAnimationFrame(root.querySelector("[data-verdict]") ? stop : look);
    const stop = () => resolve(performance.now());
    look();
  };
  ask();
})"""
# From making the worker until it has dealt a game, so the game's own modules count too.
_ENGINE_START = f"""window.started = new Promise((resolve) => {{
  window.Worker = class extends Worker {{
    constructor(address, options) {{
      super(address, options);
      const began = performance.now();
      const deal = {{ call: "deal", setup: {{ game: "vandtia", seed: 1 }}, moves: [] }};
      if (String(address).endsWith("engine/worker.js")) {CLIENT}
        .then(({{ call }}) => call(deal))
        .then(() => resolve(performance.now() - began));
    }}
  }};
}})"""


def measure(playwright: Playwright, line: Line, runs: int) -> Iterator[Figure]:
    """Ours and the baseline take turns, so that a busy moment hits both."""
    times: dict[str, list[float]] = defaultdict(list)
    needed = []
    for _ in range(runs):
        with new_browser(playwright) as page:
            times["stock"].append(stock.start(page, line.address))
            times["stock again"] += _after_one_more(lambda: stock.start(page, line.address), page)
        for name, address in LESSONS.items():
            with new_browser(playwright) as page:
                waited, size = _first_answer(page, line, address, _FIRST_MOVE)
                times[name].append(waited)
                needed.append(size)
        for name, address in VERDICTS.items():
            with new_browser(playwright) as page:
                times[name].append(_first_answer(page, line, address, _FIRST_VERDICT)[0])
        with new_browser(playwright) as page:
            page.add_init_script(_ENGINE_START)
            times["engine"].append(_engine_start(page, line))
            save_for_offline(page)
            times["engine again"] += _after_one_more(lambda: _engine_start(page, line), page)
    middle = {name: median(each) for name, each in times.items()}
    for name in LESSONS:
        title = f"First answered move, nothing cached: {name}"
        yield Figure(title, "ms", middle[name], middle["stock"], 0.2)
    yield Figure("Bytes before that answer, at most", "kB", max(needed) / 1e3, target=300)
    for name in VERDICTS:
        title = f"“Does it fit?”, nothing cached: {name}"
        yield Figure(title, "ms", middle[name], middle["stock"], 0.2)
    yield Figure("Engine start, nothing cached", "ms", middle["engine"], middle["stock"])
    yield Figure("Engine start, cached", "ms", middle["engine again"], middle["stock again"], 0.33)


def runtime_size(site: Path, stock_files: list[Path]) -> Figure:
    files = (
        file for file in site.glob("assets/**/*") if file.is_file() and "/nb/" not in str(file)
    )
    ours = [file for file in files if _PYTHONS.fullmatch(file.relative_to(site).as_posix())]
    sizes = (sum(len(compressed(file)) for file in each) / 1e6 for each in (ours, stock_files))
    return Figure("Runtime, engine, its texts and lessons, compressed", "MB", *sizes, 0.85)


def _after_one_more(start, page: Page) -> list[float]:
    """The browser keeps compiled code only from a second visit, so that one is not counted."""
    times = []
    for _ in range(3):
        page.wait_for_timeout(1500)
        page.goto("about:blank")
        times.append(start())
    return times[1:]


def _first_answer(page: Page, line: Line, address: str, reader: str) -> tuple[float, int]:
    """Milliseconds from following the link, and all bytes asked for by then but Python's own."""
    line.sent.clear()
    page.add_init_script(reader)
    page.goto(line.address + address, wait_until="commit")
    waited = page.evaluate("window.answered")
    at = (page.evaluate("performance.timeOrigin") + waited) / 1000
    before = (each for each in line.sent if each[0] < at and not _PYTHONS.fullmatch(each[1]))
    return waited, sum(size for _, _, size in before)


def _engine_start(page: Page, line: Line) -> float:
    page.goto(f"{line.address}vandtia/play/")
    return page.evaluate("window.started")
