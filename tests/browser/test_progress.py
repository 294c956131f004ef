"""Ticks for solved scenarios, and the storage that keeps them."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.contents import TEXTS, pages
from tests.browser.reader import DESKTOP

BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage"]) {
  const get = () => { throw new DOMException("Access is denied.", "SecurityError"); };
  Object.defineProperty(window, name, { get, configurable: true });
}"""
UNREADABLE = {
    "damaged": '{"version":1,"da',
    "misshapen": '{"version":1,"data":[7]}',
    "newer": '{"version":2,"data":["speed-first-round"]}',
}
SECTION = next(s for s in pages("en")["speed/"].sections if s.anchor == "one-rank").scenario_ids
IN_PATH = '.ks-path a[href="#one-rank"]'
IN_MENU = '.md-sidebar--primary a[href="#one-rank"]:visible'


def test_solving_ticks_the_path_and_the_menu_in_both_languages(new_reader):
    reader = new_reader(DESKTOP)
    page = reader.page
    reader.sit_at(SECTION[0]).solve()
    for link in (IN_PATH, IN_MENU):
        expect(page.locator(f"{link} .ks-tick")).to_have_text(f"1/{len(SECTION)}")
    for name in SECTION[1:]:
        reader.sit_at(name).solve()
    for link in (IN_PATH, IN_MENU):
        expect(page.locator(f"{link} .ks-done")).to_have_text(TEXTS["en"]["done"])
    assert json.loads(reader.stored("progress")) == {"version": 1, "data": SECTION}

    reader.visit("nb/speed/")
    for link in (IN_PATH, IN_MENU):
        expect(page.locator(f"{link} .ks-done")).to_have_text(TEXTS["nb"]["done"])
    expect(page.locator("[data-progress-summary]")).to_have_text(re.compile(f"^{len(SECTION)} "))


def test_progress_is_cleared_only_when_the_reader_confirms(onlooker):
    onlooker.store("progress", json.dumps({"version": 1, "data": SECTION}))
    page = onlooker.visit("speed/")
    clear = page.get_by_role("button", name=TEXTS["en"]["clear_progress"])
    page.once("dialog", lambda question: question.dismiss())
    clear.tap()
    expect(page.locator(f"{IN_PATH} .ks-done")).to_be_visible()
    page.once("dialog", lambda question: question.accept())
    clear.tap()
    expect(page.locator(".ks-tick")).to_have_count(0)
    assert onlooker.stored("progress") is None


@pytest.mark.parametrize("text", UNREADABLE.values(), ids=UNREADABLE)
def test_a_page_opens_and_keeps_house_rules_that_it_cannot_read(onlooker, text):
    onlooker.store("progress", text)
    onlooker.store("house-rules", text)
    page = onlooker.visit("speed/")
    expect(page.locator(".ks-progress")).to_contain_text(TEXTS["en"]["progress_not_kept"])
    expect(page.locator(".ks-tick")).to_have_count(0)
    page.locator('.ks-house-rules [data-switch="speed.same_rank"]').check()
    assert onlooker.queries == {"rules": "speed.same_rank"}
    assert onlooker.stored("house-rules") == text


def test_solving_shows_a_tick_but_does_not_overwrite_progress_that_cannot_be_read(reader):
    page = reader.visit("speed/")
    names = ("speed-first-round", "speed-which-fit", "speed-ace-bridge")
    for text, name in zip(UNREADABLE.values(), names, strict=True):
        page.evaluate("text => localStorage.setItem('kortskole.progress', text)", text)
        reader.sit_at(name).solve()
        expect(page.locator(f'[data-tab="{name}"] .ks-done')).to_be_attached()
        assert reader.stored("progress") == text


def test_with_storage_blocked_lessons_ticks_house_rules_and_search_still_work(new_reader):
    reader = new_reader(DESKTOP)
    reader.context.add_init_script(BLOCK_STORAGE)
    reader.sit_at(SECTION[0]).solve()
    page = reader.page
    expect(page.locator(f"{IN_PATH} .ks-tick")).to_be_visible()
    expect(page.locator(".ks-progress")).to_contain_text(TEXTS["en"]["progress_not_kept"])

    page.locator('.ks-house-rules [data-switch="speed.same_rank"]').check()
    page.locator(".md-footer__link--next").click()
    expect(page).to_have_url(f"{reader.site}speed/play/?rules=speed.same_rank")

    page.wait_for_load_state()
    page.locator(".md-search__input").press_sequentially("burn")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
