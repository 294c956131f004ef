"""How soon Practice has its next task."""

import json
from collections.abc import Iterator

from playwright.sync_api import Playwright

from cardrules.core.registry import SHIPPED
from tests.benchmarks.site.browsing import new_browser, save_for_offline
from tests.benchmarks.site.figures import Figure, percentile_95
from tests.benchmarks.site.line import Line

_TASKS_A_RULE = 15
# The page asks for a task while the one before is on show. Here nothing is asked for ahead.
_TIMED = """async ({ game, count }) => {
  const main = document.querySelector("script[type=module]").src;
  const { stockOf, taskFor } = await import(new URL("practice/tasks.js", main));
  const { rules } = JSON.parse(document.querySelector("[data-course]").textContent);
  const asked = rules.filter(({ isMain }) => isMain).map(({ id }) => id);
  await Promise.all(asked.map(stockOf));
  const times = [];
  for (let seed = 1; seed <= count; seed += 1) {
    for (const rule of asked) {
      const began = performance.now();
      await taskFor(game, rule, seed);
      times.push(performance.now() - began);
    }
  }
  return times;
}"""


def measure(playwright: Playwright, line: Line) -> Iterator[Figure]:
    for game in SHIPPED:
        with new_browser(playwright) as page:
            page.goto(f"{line.address}{game}/practice/")
            save_for_offline(page)
            page.wait_for_selector("[data-scenario]")
            times = page.evaluate(_TIMED, {"game": game, "count": _TASKS_A_RULE})
            settings = json.loads(page.locator("#kortskole-settings").text_content())
        name = settings["games"][game]["name"]
        title = f"The next practice task in {name}, 95th percentile of {len(times)}"
        yield Figure(title, "ms", percentile_95(times), target=100)
