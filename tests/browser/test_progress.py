"""Ticks for solved scenarios, and the storage that keeps them."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.contents import TEXTS, pages
from tests.browser.reader import DESKTOP
from tests.browser.server import Host
from tests.browser.test_accessibility import violations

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
        expect(page.locator(f"{link} .ks-star")).to_have_text(TEXTS["en"]["star"])
    assert json.loads(reader.stored("progress")) == {"version": 1, "data": SECTION}

    reader.visit("nb/speed/")
    for link in (IN_PATH, IN_MENU):
        expect(page.locator(f"{link} .ks-star")).to_have_text(TEXTS["nb"]["star"])
    expect(page.locator("[data-progress-summary]")).to_have_text(re.compile(f"^{len(SECTION)} "))


def test_progress_is_cleared_for_this_game_or_for_all_as_the_reader_chooses(onlooker):
    onlooker.store("progress", json.dumps({"version": 1, "data": [*SECTION, "spit-dig"]}))
    learnt = {"stars": [], "seen": ["aim"], "met": [], "rules": {}}
    onlooker.store(
        "learning", json.dumps({"version": 1, "data": {"speed": learnt, "spit": learnt}})
    )
    page, texts = onlooker.visit("speed/"), TEXTS["en"]

    def clear(choice):
        page.get_by_role("button", name=texts["clear_progress"]).tap()
        page.get_by_role("button", name=choice).tap()
        expect(page.locator("dialog")).to_have_count(0)

    clear(texts["clear_nothing"])
    expect(page.locator(f"{IN_PATH} .ks-done")).to_be_visible()
    clear("Only Stress")
    expect(page.locator(".ks-path .ks-tick")).to_have_count(0)
    assert json.loads(onlooker.stored("progress"))["data"] == ["spit-dig"]
    assert json.loads(onlooker.stored("learning"))["data"] == {"spit": learnt}
    clear(texts["clear_all"])
    expect(page.locator(".ks-tick")).to_have_count(0)
    assert (onlooker.stored("progress"), onlooker.stored("learning")) == (None, None)


def test_a_game_has_one_count_in_the_menu_on_its_page_and_at_home(new_reader):
    reader = new_reader(DESKTOP)
    reader.spare_the_engine()
    tasks = dict.fromkeys(name for table in pages("en")["speed/"].tables() for name in table.ids)
    examples = [name for table in pages("en")["speed/examples/"].tables() for name in table.ids]
    reader.store("progress", json.dumps({"version": 1, "data": [*[*tasks][:21], *examples]}))
    page = reader.visit("speed/")
    expect(page.locator("[data-progress-summary]")).to_contain_text(f"21 of {len(tasks)}")
    in_menu = page.locator(".md-sidebar--primary .ks-tick", has_text="21/")
    assert {text.strip() for text in in_menu.all_text_contents()} == {f"21/{len(tasks)}"}
    welcome = reader.visit("").locator(".ks-go-on")
    expect(welcome).to_contain_text(f"21 of {len(tasks)}")
    expect(welcome.get_by_role("link")).to_have_text(TEXTS["en"]["go_on"])


def test_a_page_opens_and_keeps_house_rules_that_it_cannot_read(onlooker):
    text = UNREADABLE["misshapen"]
    onlooker.store("progress", text)
    onlooker.store("house-rules", text)
    page = onlooker.visit("speed/")
    expect(page.locator(".ks-progress")).to_contain_text(TEXTS["en"]["progress_not_kept"])
    expect(page.locator(".ks-tick")).to_have_count(0)
    page.locator('.ks-house-rules [data-switch="speed.same_rank"]').check()
    assert onlooker.queries == {"rules": "speed.same_rank"}
    assert onlooker.stored("house-rules") == text


@pytest.mark.slow
def test_solving_shows_a_tick_but_does_not_overwrite_progress_that_cannot_be_read(reader):
    page = reader.visit("speed/")
    names = ("speed-first-round", "speed-which-fit", "speed-ace-bridge")
    for text, name in zip(UNREADABLE.values(), names, strict=True):
        page.evaluate("text => localStorage.setItem('kortskole.progress', text)", text)
        reader.sit_at(name).solve()
        expect(page.locator(f'[data-tab="{name}"] .ks-star')).to_be_attached()
        assert reader.stored("progress") == text

    banner = page.get_by_role("alert")
    expect(banner).to_contain_text("from a newer version")
    assert violations(page, ".ks-unsaved") == []
    banner.get_by_role("button", name=TEXTS["en"]["unsaved_afresh"]).click()
    expect(banner).to_have_count(0)
    expect(page.locator(".ks-progress")).not_to_contain_text(TEXTS["en"]["progress_not_kept"])
    assert json.loads(reader.stored("progress"))["data"] == [*names]


def test_two_sites_of_one_origin_each_keep_their_own(visit_host, built, tmp_path):
    for name in "ab":
        (tmp_path / name).symlink_to(built)
    reader = visit_host(Host(), tmp_path)
    reader.spare_the_engine()
    page = reader.visit("a/cards/")
    old = json.dumps({"version": 1, "data": SECTION})
    page.evaluate("text => localStorage.setItem('kortskole.progress', text)", old)
    switch = page.locator('.ks-house-rules [data-switch="speed.same_rank"]')
    tick = page.locator(f"{IN_PATH} .ks-done")

    reader.visit("a/speed/")
    switch.check()
    reader.visit("b/speed/")
    expect(tick).to_be_visible()
    expect(switch).not_to_be_checked()
    for name in ("clear_progress", "clear_all"):
        page.get_by_role("button", name=TEXTS["en"][name]).tap()
    expect(tick).to_have_count(0)
    reader.visit("b/speed/")
    expect(page.locator("[data-progress-summary]")).to_have_text(re.compile("^0 "))
    reader.visit("a/nb/speed/")
    expect(tick).to_be_visible()
    expect(switch).to_be_checked()
    assert reader.stored("progress") == old


def test_with_storage_blocked_lessons_ticks_house_rules_and_search_still_work(new_reader):
    reader = new_reader(DESKTOP)
    reader.context.add_init_script(BLOCK_STORAGE)
    reader.sit_at(SECTION[0]).solve()
    page = reader.page
    expect(page.locator(f"{IN_PATH} .ks-tick")).to_be_visible()
    expect(page.locator(".ks-progress")).to_contain_text(TEXTS["en"]["progress_not_kept"])

    page.locator('.ks-house-rules [data-switch="speed.same_rank"]').check()
    page.locator('.md-sidebar--primary a[href^="play/"]').click()
    expect(page).to_have_url(f"{reader.site}speed/play/?rules=speed.same_rank")

    page.wait_for_load_state()
    page.locator(".md-search__input").press_sequentially("burn")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
