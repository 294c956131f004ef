"""Named ways, the cards' powers, "Our rules", and a site that has rules of its own."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cardrules.core.house_rules import setting_of
from cardrules.core.registry import SHIPPED
from tests.browser.contents import TEXTS
from tests.browser.reader import DESKTOP
from tests.browser.server import Host
from tests.browser.test_accessibility import violations
from tests.browser.test_sharing import scanned
from tests.build.support import LANGUAGES, Project
from tests.ours import OURS
from tests.sampling import EXTRA

EN, SHEET = TEXTS["en"], "print/vandtia-rules/"
PANEL = ".ks-house-rules"
PALACE = {"two_plays_again:off", "finish_on_special", "no_chance", "lower:7", "see_through:3"}


def chosen(reader):
    return set(reader.queries.get("rules", "").replace("vandtia.", "").split(",")) - {""}


def way(page, name):
    return page.locator("[data-way]", has=page.get_by_text(name, exact=True))


def give(page, rank, power):
    page.locator(f'[data-power-card="{rank}"]').tap()
    page.get_by_role("dialog").locator("button", has=page.get_by_text(power, exact=True)).tap()


def pages_printed(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def test_a_way_is_picked_and_then_changed_card_by_card(onlooker):
    page = onlooker.visit(SHEET)
    said = page.locator(".ks-power-row + .ks-moved")
    way(page, "Palace").tap()
    assert chosen(onlooker) == PALACE
    expect(way(page, "Palace")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("button", name="a seven Play lower")).to_be_visible()

    give(page, 7, "See-through card")
    expect(said).to_contain_text("“See-through card” has moved from a three to a seven.")
    expect(said).to_contain_text("takes the place of “Play lower”")
    give(page, "joker", "Skip")
    expect(said).to_have_text(EN["house_brought"])
    assert {"jokers", "skip:joker"} <= chosen(onlooker)
    give(page, "joker", EN["house_left_out"])
    expect(said).to_have_text("With no jokers, “Skip” is off too.")
    expect(page.locator(".ks-near-way")).to_contain_text("Nearest to “Palace”")
    differs = ["Play lower: off", "See-through card: seven"]
    expect(page.locator(".ks-near-way li")).to_have_text(differs)

    way(page, "Idiot").tap()
    page.get_by_role("button", name=EN["house_undo"]).tap()
    page.reload()
    expect(page.locator(".ks-near-way li")).to_have_text(differs)


def test_a_switch_is_described_as_it_is_under_the_other_rules(onlooker):
    page = onlooker.visit(f"{SHEET}?rules=free_chance,no_chance")
    wording = OURS.texts.wording("en", "vandtia")
    house = SHIPPED["vandtia"].house_rules(free_chance=True, no_chance=True)
    page.locator(".ks-fold summary").first.tap()
    for name in ("free_chance", "finish_on_special"):
        said = page.locator(f'label:has([data-switch="vandtia.{name}"]) [data-when]:visible')
        expect(said).to_have_text([replace(wording, house=house).setting(setting_of(house, name))])


@pytest.mark.parametrize("scheme", ["light", pytest.param("dark", marks=EXTRA)])
def test_a_power_is_given_by_keyboard_and_the_focus_comes_back(new_reader, scheme):
    reader = new_reader(DESKTOP, color_scheme=scheme)
    page = reader.visit(f"{SHEET}?rules=sevens_reset,jokers")
    seven = page.locator('[data-power-card="7"]:enabled')
    seven.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("button", pressed=True)).to_be_focused()
    assert violations(page, "dialog") == []
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(seven).to_be_focused()
    assert chosen(reader) == {"jokers", "lower:7"}
    page.locator(".ks-fold summary").first.press("Enter")
    assert violations(page, "article") == []


def test_a_single_switch_turns_a_power_on_at_its_customary_rank(onlooker):
    page = onlooker.visit("vandtia/?rules=sevens_reset")
    note = page.locator('.ks-house-rule:has([data-switch="vandtia.lower"])').first
    note.get_by_role("switch").check()
    assert chosen(onlooker) == {"lower:7"}
    expect(note.locator(".ks-moved")).to_contain_text("takes the place of “Sevens reset”")
    note.get_by_role("combobox").select_option("Q")
    assert chosen(onlooker) == {"lower:Q"}
    expect(note.get_by_role("switch")).to_have_accessible_name(re.compile("After a queen, the"))
    expect(note.locator("use")).to_have_attribute("href", re.compile("small-Q"))


@pytest.mark.slow
def test_our_rules_reach_another_family_with_their_name(onlooker, new_reader):
    name = "<img src=x> Ødegård & 王"
    page = onlooker.visit(SHEET)
    way(page, "Palace").tap()
    page.get_by_label(EN["house_name"]).fill(name)
    page.reload()
    expect(page.locator(".ks-rule-sheet h2")).to_have_text(f"{name} Vändtia")
    page.get_by_role("button", name=EN["house_share"]).tap()
    page.get_by_role("button", name=EN["share_enlarge"]).tap()
    link = scanned(page)
    assert "img" not in link.partition("#")[0]

    guest = new_reader()
    guest.spare_the_engine()
    page = guest.visit(link.removeprefix(guest.site))
    expect(page.locator(".ks-notice")).to_have_count(1)
    expect(page.locator(".ks-rules-name")).to_have_text(name)
    assert chosen(guest) == PALACE
    page.get_by_role("link", name=EN["house_sheet"]).tap()
    expect(page.locator(".ks-rule-sheet h2")).to_contain_text(name)
    assert guest.stored("house-rules-names") is None
    page.get_by_role("button", name=EN["link_keep_rules"]).tap()
    assert json.loads(guest.stored("house-rules-names"))["data"] == {"vandtia": name}
    guest.visit(f"{SHEET}?rules=jokers")
    expect(page.locator(".ks-kit-qr svg")).to_be_visible()
    expect(page.locator(".ks-rule-sheet h2")).to_have_text("Vändtia")


@pytest.mark.parametrize("home", ["nb/", pytest.param("", marks=EXTRA)])
def test_the_fullest_sheet_has_its_powers_and_is_one_page(onlooker, home):
    rules = "sevens_reset,lower:9,see_through:3,skip:8,reverse:Q,jokers,start_from_three,"
    rules += "play_to_last,free_chance,free_pickup,hidden_must_beat,two_plays_again:off"
    page = onlooker.visit(f"{home}{SHEET}?rules={rules}#vandtia={'Wm+' * 20}")
    expect(page.locator(".ks-kit-qr svg")).to_be_visible()
    expect(page.locator(".ks-sheet-powers").get_by_role("listitem")).to_have_count(9)
    assert [pages_printed(page, paper) for paper in ("A4", "Letter")] == [1, 1]


def test_with_no_script_the_panel_tells_the_ways_and_the_powers(new_reader):
    page = new_reader(java_script_enabled=False).visit(SHEET)
    expect(way(page, "Idiot")).to_contain_text("Kortspillguiden")
    expect(page.locator(".ks-powers b:visible")).to_have_text(
        ["Resets", "Burns the pile", "Highest"]
    )
    expect(page.locator(f"{PANEL} :is(button, input):enabled:visible")).to_have_count(0)


@pytest.mark.slow
def test_a_site_with_its_own_rules_and_no_page_for_the_sheet(visit_host, tmp_path):
    project = Project(tmp_path)
    project.write("kortskole.yml", "rules: {spit: {same_rank: true}}")
    for language in LANGUAGES:
        macros = '{{ house_rule("spit", "same_rank") }}\n\n{{ house_rules("spit") }}'
        project.append(f"docs/{language}/index.md", macros)
    assert project.run("build").exit_code == 0
    reader = visit_host(Host(), tmp_path / "site")
    reader.spare_the_engine()
    reader.context.add_init_script("window.print = () => { window.isPrinted = true; }")
    page = reader.visit("")
    expect(way(page, EN["house_site"])).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".ks-house-rule")).to_contain_text(EN["house_site_rule"])
    page.locator('[data-switch="spit.stack_ranks"]').check()
    saved = json.loads(reader.stored("house-rules"))["data"]
    assert saved == {"spit.same_rank": True, "spit.stack_ranks": True}
    way(page, EN["house_usual"]).tap()
    reader.visit("")
    expect(way(page, EN["house_usual"])).to_have_attribute("aria-pressed", "true")

    page.get_by_label(EN["house_name"]).fill("The club")
    page.get_by_role("button", name=EN["house_sheet"]).tap()
    page.wait_for_function("window.isPrinted")
    assert pages_printed(page, "A4") == 1
    page.emulate_media(media="print")
    expect(page.get_by_role("heading")).to_have_text(["The club Spit"])
    expect(page.locator(".ks-kit-qr svg")).to_be_visible()
