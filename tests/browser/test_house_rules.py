"""The reader's house rules: the panel, the address, and what the tables make of them."""

import json

import pytest
from playwright.sync_api import expect

from cardrules.core.registry import SHIPPED
from kortskole.site.powers import power_settings
from tests.browser.contents import TEXTS
from tests.browser.reader import PATIENCE, PHONE
from tests.sampling import EXTRA

SAME_RANK = "speed.same_rank"


def switch(page, name):
    """The one in the game's panel."""
    control = page.locator(f'.ks-house-rules [data-switch="{name}"]')
    control.evaluate("each => each.closest('details')?.setAttribute('open', '')")
    return control


@pytest.mark.parametrize(
    "game",
    [pytest.param(game, marks=() if game == "vandtia" else pytest.mark.slow) for game in SHIPPED],
)
def test_the_panel_sets_every_switch_keeps_them_and_goes_back_to_the_usual(onlooker, game):
    house = SHIPPED[game].house_rules()
    on_cards = {each.switch for each in power_settings(house)}
    plain = (each for each in house.switches().items() if each[0] not in on_cards)
    usual = {f"{game}.{name}": on for name, on in plain if isinstance(on, bool)}
    page = onlooker.visit(f"{game}/")
    for name, on in usual.items():
        expect(switch(page, name)).to_be_checked(checked=on)
        switch(page, name).set_checked(not on)
    written = {f"{name}:off" if on else name for name, on in usual.items()}
    assert set(onlooker.queries["rules"].split(",")) == written

    onlooker.visit(f"nb/{game}/")
    for name, on in usual.items():
        expect(switch(page, name)).to_be_checked(checked=not on)
    back = TEXTS["nb"]["house_usual" if house.named_ways else "usual_rules"]
    page.get_by_role("button", name=back).tap()
    for name, on in usual.items():
        expect(switch(page, name)).to_be_checked(checked=on)
    assert "rules" not in onlooker.queries


def test_a_refusal_names_a_house_rule_and_turning_it_on_allows_the_move(reader):
    table, page = reader.sit_at("vandtia-ten-burns"), reader.page
    name = table.lesson.wording.say("switches.free_pickup.name")
    table.play("pickup")
    expect(table.answer).to_contain_text(f"Allowed with the house rule “{name}”.")
    table.why.tap()
    expect(page.locator("dialog")).to_contain_text(name)
    page.keyboard.press("Escape")

    switch(page, "vandtia.free_pickup").check()
    table = reader.sit_at("vandtia-ten-burns", free_pickup=True)
    table.play("pickup")
    assert table.faces("pile") == []


def test_a_saved_house_rule_counts_at_the_tables_of_other_pages(reader):
    switch(reader.visit("speed/"), SAME_RANK).check()
    reader.visit("")
    reader.wait_for_engine()
    table = reader.table("speed-first-round", same_rank=True)
    table.play("play 9H 1")
    expect(table.find(".ks-fits")).to_have_text(["6", "7", "8"])


def test_a_lesson_that_fixes_a_house_rule_says_so_and_keeps_to_it(reader):
    page = reader.visit("eights/?rules=eights.free_draw")
    table = reader.sit_at("eights-watch-them-draw")
    expect(switch(page, "eights.free_draw")).to_be_checked()
    expect(table.find(".ks-fixed")).to_contain_text("Draw freely")
    table.play("wait")
    table.play("draw")
    expect(table.answer).to_have_attribute("data-answer", "refused")
    expect(table.answer).to_contain_text("Your house rule “Draw freely” is set aside")


def test_prose_that_a_switch_changes_says_so(onlooker):
    page = onlooker.visit("speed/")
    note = page.locator(f'.ks-house-rule:has([data-switch="{SAME_RANK}"])').first
    expect(note.get_by_text(TEXTS["en"]["changed"])).to_be_hidden()
    switch(page, SAME_RANK).check()
    expect(note.get_by_text(TEXTS["en"]["changed"])).to_be_visible()
    expect(note.get_by_role("switch")).to_be_checked()


def test_a_links_rules_last_for_the_visit_and_leave_the_saved_ones_alone(onlooker):
    saved = json.dumps({"version": 1, "data": {"speed.victory_call": True}})
    onlooker.store("house-rules", saved)
    page = onlooker.visit(f"compare/?rules={SAME_RANK}")
    page.locator('article a[href$="speed/"]').first.tap()
    page.wait_for_url(f"{onlooker.site}speed/?rules={SAME_RANK}")
    expect(page.get_by_text(TEXTS["en"]["rules_from_link"])).to_be_visible()
    expect(switch(page, SAME_RANK)).to_be_checked()
    expect(switch(page, "speed.victory_call")).not_to_be_checked()

    page.get_by_role("button", name=TEXTS["en"]["own_rules"]).tap()
    expect(switch(page, SAME_RANK)).not_to_be_checked()
    expect(switch(page, "speed.victory_call")).to_be_checked()
    assert onlooker.stored("house-rules") == saved


def test_a_value_is_chosen_kept_printed_and_taken_from_a_link(onlooker):
    def chosen():
        return switch(onlooker.page, "eights.draw_limit").locator("[aria-pressed=true]")

    page = onlooker.visit("eights/")
    expect(chosen()).to_have_text("3")
    switch(page, "eights.draw_limit").get_by_role("button", name="1").tap()
    assert onlooker.queries["rules"] == "eights.draw_limit:1"
    expect(page.locator('.ks-setting [value="1"]:not([aria-pressed=true])')).to_have_count(0)

    onlooker.visit("print/eights-rules/")
    shown = page.locator('[data-when*="draw_limit"]:not([hidden])')
    expect(page.locator('[data-when*="draw_limit:1"]').first).to_be_visible()
    assert all("draw_limit:1" in each.get_attribute("data-when") for each in shown.all())

    onlooker.visit("nb/eights/?rules=eights.draw_limit:off")
    expect(chosen()).to_have_text("Ingen grense")
    assert json.loads(onlooker.stored("house-rules"))["data"] == {"eights.draw_limit": 1}


def test_keeping_a_links_rules_names_and_keeps_those_of_this_game_alone(onlooker):
    saved = {SAME_RANK: True, "vandtia.free_chance": True}
    onlooker.store("house-rules", json.dumps({"version": 1, "data": saved}))
    page = onlooker.visit("referee/?game=spit&rules=usual")
    notice = page.locator("[data-notice=rules]")
    expect(page.locator("[data-started]")).to_be_attached()
    expect(notice).to_have_count(0)
    page.get_by_role("button", name="Vändtia", exact=True).tap()
    expect(notice.get_by_role("listitem")).to_have_text(["Free chance: off"])
    page.get_by_role("button", name=TEXTS["en"]["link_keep_rules"]).tap()
    expect(notice).to_be_focused()
    kept = json.loads(onlooker.stored("house-rules"))["data"]
    assert kept == {SAME_RANK: True, "vandtia.free_chance": False}


@pytest.mark.parametrize("size", [(360, 640), pytest.param((640, 360), marks=EXTRA)])
def test_a_links_notice_covers_no_table_and_letting_it_go_keeps_the_step(new_reader, size):
    reader = new_reader(PHONE | {"viewport": dict(zip(("width", "height"), size, strict=True))})
    page = reader.visit("vandtia/examples/?scenario=vandtia-comeback&step=3&rules=free_chance")
    root = page.locator("#vandtia-comeback")
    expect(root.locator(".ks-tally")).to_have_text("3 / 7")
    parts = root.locator(".ks-task, .ks-felt, .ks-answer, [data-control=forward]")
    notice = page.locator(".ks-floating").bounding_box()
    for part in parts.all():
        expect(part).to_be_in_viewport(ratio=0.99)
        box = part.bounding_box()
        is_below = box["y"] >= notice["y"] + notice["height"] - 1
        assert is_below or box["x"] + box["width"] <= notice["x"]

    page.get_by_role("button", name=TEXTS["en"]["own_rules"]).tap()
    expect(root).to_be_focused()
    for part in parts.all():
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(root.locator(".ks-tally")).to_have_text("3 / 7")
    # The page's other examples follow the rules too, and must leave the address alone.
    expect(page.locator(".ks-scenario[data-busy]")).to_have_count(0, timeout=PATIENCE)
    assert reader.queries == {"scenario": "vandtia-comeback", "step": "3"}


def test_neither_back_nor_a_reload_nor_a_second_tab_brings_back_old_rules(onlooker):
    name = "spit.same_rank"
    page = onlooker.visit("spit/#house-rules")
    switch(page, name).check()
    page.locator('article a[href="#slap"]').first.dispatch_event("click")
    switch(page, name).uncheck()
    page.go_back()
    page.reload()
    expect(switch(page, name)).to_be_enabled()
    expect(switch(page, name)).not_to_be_checked()

    switch(page, name).check()
    other = onlooker.context.new_page()
    other.goto(f"{onlooker.site}print/spit-rules/")
    switch(other, name).uncheck()
    expect(switch(page, name)).not_to_be_checked()
    switch(other, name).check()
    expect(switch(page, name)).to_be_checked()

    onlooker.visit("cards/")
    switch(other, name).uncheck()
    page.go_back()
    expect(switch(page, name)).to_be_enabled()
    expect(switch(page, name)).not_to_be_checked()
    expect(page.locator(".ks-notices")).to_have_count(0)
