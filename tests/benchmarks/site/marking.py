"""How soon the teacher's overview has a whole school's cards."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Playwright

from tests.benchmarks.site.browsing import new_browser
from tests.benchmarks.site.figures import Figure
from tests.benchmarks.site.line import Line
from tests.browser.school import links_of_a_class

_CARDS, _RULES = 300, 12
# From the press to the first frame after the table has been drawn.
_TIMED = """(text) => new Promise((resolve) => {
  document.querySelector("[name=links]").value = text;
  const began = performance.now();
  const end = () => resolve(performance.now() - began);
  const watcher = new MutationObserver(() => requestAnimationFrame(() => setTimeout(end)));
  watcher.observe(document.querySelector(".ks-class-scroll"), { childList: true });
  document.querySelector("[data-job=take]").click();
})"""


def measure(playwright: Playwright, line: Line, runs: int) -> Iterator[Figure]:
    all_at_once, one_more = [], []
    with new_browser(playwright) as page:
        for _ in range(runs):
            page.goto(f"{line.address}teachers/class/")
            page.wait_for_selector(".ks-class[data-started]")
            last, *links = links_of_a_class(page, _CARDS + 1, _RULES)
            all_at_once.append(page.evaluate(_TIMED, "\n".join(links)))
            one_more.append(page.evaluate(_TIMED, last))
            assert page.locator("tr[data-pupil]").count() == _CARDS + 1
            page.evaluate("localStorage.clear()")
    title = f"Taking in {_CARDS} pasted cards of {_RULES} rules, median of {runs}"
    yield Figure(title, "ms", median(all_at_once), target=1000)
    yield Figure(f"One more card after those, median of {runs}", "ms", median(one_more), target=200)
    yield Figure(f"The link of a card with {_RULES} rules", "characters", len(last))
