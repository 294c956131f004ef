"""Someone at the site, in a browser of their own. All that goes wrong in it is noted."""

import re
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import Browser, ConsoleMessage, Page, Request, Response, Worker

from tests.browser.contents import page_of, scenario
from tests.browser.server import LAG
from tests.browser.table import Table

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE = 30_000
"""In milliseconds. Only a failing test waits this long."""
# The real timer is taken before a test can put its own clock in.
_LAGGING = """((lag) => {
  const later = setTimeout.bind(window);
  for (const { prototype } of [Worker, MessagePort]) {
    const post = prototype.postMessage;
    prototype.postMessage = function (...message) {
      // Calls and replies are text. Playwright's clock sends other messages.
      if (typeof message[0] === "string") later(() => post.apply(this, message), lag);
      else post.apply(this, message);
    };
  }
  const fetchNow = fetch.bind(window);
  window.fetch = (...request) =>
    new Promise((go) => later(go, lag)).then(() => fetchNow(...request));
})"""

# It reports progress, or the page would give it up in the middle of a long test.
_IDLE_ENGINE = """window.Worker = class extends Worker {
  constructor(script, options) {
    const idle = "/* The engine */ setInterval(() => postMessage({ loaded: 0 }), 5000)";
    const isSpared = String(script).endsWith("engine/worker.js") && !window.wantsEngine;
    super(isSpared ? `data:text/javascript,${idle}` : script, options);
  }
};"""


class Reader:
    def __init__(self, browser: Browser, site: str, **options: Any) -> None:
        self.site = site
        self.has_touch = options.get("has_touch", False)
        self._has_scripts = options.get("java_script_enabled", True)
        self._faults: list[str] = []
        self._foreseen = ["Service Worker registration blocked by Playwright"]
        # A service worker would copy the whole site for each reader, and hide it from `route`.
        usual = {"reduced_motion": "reduce", "locale": "en-GB", "service_workers": "block"}
        options = usual | options
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE)
        self.context.set_default_navigation_timeout(3 * PATIENCE)
        self.context.on("console", self._on_console)
        self.context.on("weberror", lambda error: self._faults.append(f"thrown: {error.error}"))
        self.context.on("request", self._on_request)
        self.context.on("response", self._on_response)
        self.context.on("requestfailed", self._on_failure)
        if LAG:
            self.slow_down(LAG)
        self.page = self.context.new_page()

    def visit(self, address: str) -> Page:
        self.page.goto(self.site + address)
        return self.page

    def table(self, name: str, language: str = "en", **rules: bool) -> Table:
        """A scenario on the present page, which is expected to be played by these house rules."""
        return Table(self.page, scenario(name), language, rules, self.has_touch)

    def sit_at(self, name: str, language: str = "en", **rules: bool) -> Table:
        """A scenario at its opening, ready to play. Its page is loaded only if it is not there."""
        address = page_of(name, language)
        if self.path != address:
            self.visit(address)
        table = self.table(name, language, **rules)
        # On a question's page, Python starts at the first touch.
        if table.read("Boolean", "h1.ks-question"):
            table.hand.tap(f"{table.selector} .ks-task-text")
        self.wait_for_engine()
        table.show()
        table.restart()
        return table

    def spare_the_engine(self) -> None:
        """For a test that makes no move: Pyodide stays loading, which saves seconds."""
        # A route to `pyodide.js` would turn off the browser's cache, and double each page's cost.
        self.context.add_init_script(_IDLE_ENGINE)

    def want_the_engine(self) -> None:
        """From the next page on, it is spared no more."""
        self.context.add_init_script("window.wantsEngine = true")

    def slow_down(self, milliseconds: int) -> None:
        """From the next page on, every reply and download comes late, as on a busy machine."""
        self.context.add_init_script(f"{_LAGGING}({milliseconds})")

    def wait_for_engine(self, state: str = "ready") -> None:
        self._wait_for("engine", state)

    def save_for_offline(self) -> None:
        """Learn and Practice cover the footer, so the button is not aimed at."""
        self.page.locator(".ks-offline[data-copy] button").dispatch_event("click")
        self.wait_until_kept()

    def wait_until_kept(self, state: str = "ready") -> None:
        self._wait_for("offline", state)

    def _wait_for(self, name: str, state: str) -> None:
        """`expect` looks so seldom that a test which goes on too soon would mostly pass."""
        is_so = f"document.documentElement.dataset.{name} === '{state}'"
        self.page.wait_for_function(is_so, polling=20, timeout=3 * PATIENCE)

    @property
    def engine_worker(self) -> Worker:
        """The newest. The theme's search has a worker too."""
        return [each for each in self.page.workers if each.url.endswith("engine/worker.js")][-1]

    @property
    def path(self) -> str:
        """Relative to the site's root."""
        return re.split(r"[?#]", self.page.url.removeprefix(self.site))[0]

    @property
    def queries(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.page.evaluate("location.href")).query))

    def stored(self, name: str) -> str | None:
        return self.page.evaluate("key => localStorage.getItem(key)", f"kortskole.{name}")

    def store(self, name: str, text: str) -> None:
        """Leave something in storage, as an earlier visit would have."""
        if self.path != "cards/":
            self.visit("cards/")
        self.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"kortskole.{name}", text]
        )

    def foresee(self, pattern: str) -> None:
        """The test itself causes the faults that match."""
        self._foreseen.append(pattern)

    def take_faults(self) -> list[str]:
        self.page.title()  # A round trip delivers the events that are on their way.
        faults, self._faults = self._faults, []
        return [f for f in faults if not any(re.search(p, f) for p in self._foreseen)]

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type in ("error", "warning"):
            self._faults.append(f"console: {message.text} at {message.location['url']}")

    def _on_request(self, request: Request) -> None:
        if not request.url.startswith((self.site, "data:")):
            self._faults.append(f"outside the site: {request.url}")

    def _on_response(self, response: Response) -> None:
        if response.status >= 400:
            self._faults.append(f"status {response.status}: {response.url}")

    def _on_failure(self, request: Request) -> None:
        # The browser itself cancels the downloads of a page that is left.
        # With scripts off it drops the modules that a page asks for, and calls that "csp".
        is_dropped = request.failure == "csp" and not self._has_scripts
        if request.failure != "net::ERR_ABORTED" and not is_dropped:
            self._faults.append(f"{request.failure}: {request.url}")
