"""A link costs only what it needs: when Python waits for a touch, and when no copy is made."""

import gzip
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from tests.browser.contents import TEXTS
from tests.browser.server import Host

DATA_SAVER = "Object.defineProperty(navigator.connection, 'saveData', {value: true})"
FIRST = "speed-first-round"
MOST_BYTES = 400_000
READ_ALL = """async () => {
  for (let top = 0; top < document.body.scrollHeight; top += innerHeight) {
    scrollTo(0, top);
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  }
}"""


def read(reader, address):
    page = reader.visit(address)
    reader.wait_for_engine("waiting")
    page.evaluate(READ_ALL)
    page.wait_for_load_state("networkidle")
    return page


def cost(host, built):
    files = (Path(built, address.partition("?")[0]) for address in host.asked_for)
    files = (file / "index.html" if file.is_dir() else file for file in files)
    return sum(len(gzip.compress(file.read_bytes(), compresslevel=6)) for file in files)


def wants_python(host):
    return any("/pyodide" in address for address in host.asked_for)


@pytest.mark.parametrize(
    ("address", "saves_data"),
    [
        ("nb/faq/ace-on-king/?rules=speed.same_rank", False),
        ("nb/embed/?scenario=vandtia-ten-burns", False),
        ("nb/vandtia/", True),
    ],
)
def test_a_page_that_is_only_read_costs_little(visit_host, built, address, saves_data):
    host = Host()
    reader = visit_host(host, service_workers="allow")
    if saves_data:
        reader.context.add_init_script(DATA_SAVER)
    page = read(reader, address)
    assert cost(host, built) <= MOST_BYTES
    assert not wants_python(host)
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    expect(page.locator("article progress:visible, .ks-wake:visible")).to_have_count(0)


def test_scrolling_or_sharing_is_no_touch_but_a_card_is_and_is_answered_at_once(reader):
    reader.spare_the_engine()
    page = reader.visit("faq/ace-on-king/")
    reader.wait_for_engine("waiting")
    table = reader.table(page.locator("[data-scenario]").first.get_attribute("id"))
    x, y = table.hand.aim(f"{table.selector} .ks-movable")
    table.hand.slide((x, y), (x, y + 120))
    page.locator(".ks-share").first.tap()
    page.keyboard.press("Escape")
    expect(page.locator("html")).to_have_attribute("data-engine", "waiting")
    table.show()
    table.solve()
    expect(table.root).to_have_attribute("data-state", "solved")
    reader.wait_for_engine("loading")


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("speed/practice/", "[data-scenario]"),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in (
                ("referee/?game=vandtia&ask=burn&top=K&lying=3&cards=K", "[data-verdict]"),
                ("print/speed-worksheet/?rules=speed.same_rank", ".ks-key-answers"),
                ("vandtia/learn/?at=game", ".ks-match"),
            )
        ),
    ],
)
def test_under_data_saver_what_needs_python_offers_one_button(visit_host, address, shown):
    host = Host()
    reader = visit_host(host)
    reader.context.add_init_script(DATA_SAVER)
    page = reader.visit(address)
    button = page.locator(".ks-wake button:visible")
    expect(button).to_be_in_viewport(ratio=1)
    assert not wants_python(host)
    button.tap()
    expect(page.locator(shown).first).to_be_visible()
    expect(button).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("saves_data", [False, True])
def test_the_copy_is_made_after_a_move_unless_data_is_saved(visit_host, saves_data):
    host = Host()
    reader = visit_host(host, service_workers="allow")
    if saves_data:
        reader.context.add_init_script(DATA_SAVER)
    page, table = reader.visit(""), reader.table(FIRST)
    table.press("hint")
    reader.wait_for_engine()
    page.wait_for_load_state("networkidle")
    assert "sw.js" not in host.asked_for
    table.solve()
    if saves_data:
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        assert "sw.js" not in host.asked_for
    else:
        expect(page.locator(".ks-offline")).to_contain_text(TEXTS["en"]["offline_saved"])


@pytest.mark.slow
def test_after_a_tab_died_while_python_started_it_waits_to_be_asked(reader):
    reader.spare_the_engine()
    for address in ("", "speed/"):  # A page that is merely left is no death.
        first = reader.visit(address)
        first.wait_for_function("localStorage['kortskole.starting']")
    second = reader.page = reader.context.new_page()  # Nor is a tab that is still starting.
    with second.expect_worker(lambda worker: "engine" in worker.url):
        reader.visit("")
    first.close()
    with second.expect_worker(lambda worker: "engine" in worker.url):
        second.reload()

    with second.expect_event("crash"), pytest.raises(Error):
        second.goto("chrome://crash")
    second.close()
    reader.foresee("chrome://crash")
    reader.want_the_engine()
    reader.page = reader.context.new_page()
    for address in ("referee/", ""):
        reader.visit(address)
        reader.wait_for_engine("waiting")
    reader.table(FIRST).play("play 6C 1")
    reader.wait_for_engine()
    reader.visit("")
    reader.wait_for_engine("loading")
