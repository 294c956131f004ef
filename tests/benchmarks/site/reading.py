"""What a link costs a reader who only reads."""

from collections.abc import Iterator

from playwright.sync_api import Playwright

from tests.benchmarks.site.browsing import new_browser
from tests.benchmarks.site.figures import Figure
from tests.benchmarks.site.line import Line, compressed
from tests.browser.contents import page_of, scenario_names
from tests.browser.test_light_pages import DATA_SAVER, MOST_BYTES, READ_ALL

_HEAVIEST = 3


def measure(playwright: Playwright, line: Line) -> Iterator[Figure]:
    def size(address: str) -> int:
        return len(compressed(line.folder / address / "index.html"))

    def heaviest(addresses) -> list[str]:
        return sorted(addresses, key=size)[-_HEAVIEST:]

    pages = [
        f"{file.parent.relative_to(line.folder)}/" for file in line.folder.glob("nb/**/index.html")
    ]
    questions = [page for page in pages if page.startswith("nb/faq/") and page != "nb/faq/"]
    # An embed fetches the page that teaches its scenario.
    taught_on = {page_of(name, "nb"): name for name in scenario_names()}
    embeds = [f"nb/embed/?scenario={taught_on[page]}" for page in heaviest(taught_on)]
    others = [page for page in pages if page not in questions]
    for name, addresses, saves_data in (
        ("a question", heaviest(questions), False),
        ("an embed", embeds, False),
        ("any page under Data Saver", others, True),
    ):
        most = max(_cost(playwright, line, address, saves_data) for address in addresses)
        yield Figure(f"Only read, at most: {name}", "kB", most / 1e3, target=MOST_BYTES / 1e3)
    yield Figure("The copy for offline use, in one language", "MB", _copy(playwright, line) / 1e6)


def _cost(playwright: Playwright, line: Line, address: str, saves_data: bool) -> int:
    with new_browser(playwright) as page:
        if saves_data:
            page.add_init_script(DATA_SAVER)
        line.sent.clear()
        page.goto(line.address + address)
        page.evaluate(READ_ALL)
        page.wait_for_timeout(1500)
    return sum(size for _, _, size in line.sent)


def _copy(playwright: Playwright, line: Line) -> int:
    with new_browser(playwright) as page:
        line.sent.clear()
        page.goto(f"{line.address}nb/cards/")
        page.locator(".ks-offline button").click()
        page.wait_for_selector("html[data-offline=ready]")
    return sum(size for _, _, size in line.sent)
