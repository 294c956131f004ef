"""A page is shown before its scripts arrive, and those that only it needs come last of all."""

import re
from math import inf

import pytest
from playwright.sync_api import expect

from tests.browser.contents import TEXTS
from tests.browser.reader import DESKTOP, PHONE
from tests.browser.server import Host

# A page's own module, a control that it works, and what the page says if it never comes.
FEATURES = {
    "spit/play/": ("game", ".ks-setup [type=submit]", "no_engine"),
    "referee/": ("referee", "[data-rank='7']", "referee_no_engine"),
    "teachers/assign/": ("assign", "[name=title]", "kit_not_loaded"),
    "teachers/class/": ("class", "[name=links]", "kit_not_loaded"),
    "print/speed-rules/": ("sheet", "[data-print]", "kit_not_loaded"),
    "print/speed-worksheet/": ("sheet", "[data-print]", "kit_not_loaded"),
    "projector/?scenario=speed-first-round": ("projector", "[data-remote=back]", "kit_not_loaded"),
    "embed/?scenario=speed-first-round": ("embed", "[data-control=hint]", "kit_not_loaded"),
    "assignment/?tasks=speed-first-round": ("assignment", "[data-skip]", "kit_not_loaded"),
}
# House rules' switches are disabled until the shared script has come, and are then its to work.
CONTROLS = "article :is(button, input, textarea):enabled"
OWN_CONTROLS = "[data-feature] :is(button, input, textarea):not([data-switch])"


def visit_without(reader, address, module):
    """Gives the page as the reader first sees it, and a function that lets the module through."""
    held = []
    reader.spare_the_engine()
    is_module = re.compile(rf"/assets/kortskole[^/]*/{module}$")
    reader.context.route(is_module, lambda route: held.append(route))
    with reader.context.expect_event("request", lambda request: is_module.search(request.url)):
        reader.page.goto(reader.site + address, wait_until="commit")
    reader.page.wait_for_function("document.readyState !== 'loading'", polling=20)
    expect(reader.page.locator("article")).to_be_visible()
    return reader.page, lambda: held.pop().continue_()


def offered(page, controls):
    """Cards are buttons too, but a table is a picture as well, and so is shown at once."""
    shown = page.locator(f"{controls}:not(.ks-felt *):visible")
    return shown.evaluate_all("all => all.map(e => e.outerHTML)")


@pytest.mark.parametrize("address", FEATURES)
def test_a_control_is_offered_only_when_its_module_has_come(reader, address):
    feature, control, _ = FEATURES[address]
    page, let_through = visit_without(reader, address, f"{feature}/main.js")
    assert offered(page, OWN_CONTROLS) == []
    let_through()
    expect(page.locator(control)).to_be_visible()


@pytest.mark.parametrize("address", ["speed/", "vandtia/examples/", "faq/ace-on-king/"])
def test_a_lessons_buttons_are_offered_only_when_the_scripts_have_come(reader, address):
    page, let_through = visit_without(reader, address, "main.js")
    expect(page.locator(".ks-felt").first).to_be_visible()
    assert offered(page, CONTROLS) == []
    let_through()
    expect(page.locator(".ks-controls").first).to_be_visible()


def test_a_games_page_says_that_it_is_loading_and_then_deals_what_the_link_asks_for(reader):
    page, let_through = visit_without(reader, "spit/play/?seed=7", "game/main.js")
    expect(page.get_by_text(TEXTS["en"]["loading"])).to_be_visible()
    let_through()
    page.locator(".ks-setup [type=submit]").tap()
    expect(page.locator("[name=seed]")).to_have_value("7")
    assert reader.queries == {"seed": "7"}


@pytest.mark.slow
@pytest.mark.parametrize("address", FEATURES)
def test_a_module_that_never_comes_leaves_a_message_and_a_button(visit_host, address):
    feature, control, message = FEATURES[address]
    host = Host(breaks_off={f"/{feature}/main.js": inf})
    reader = visit_host(host)
    reader.spare_the_engine()
    reader.foresee("ERR_CONTENT_LENGTH|Failed to fetch dynamically imported module")
    page = reader.page
    page.goto(reader.site + address, wait_until="commit")
    page.wait_for_function(
        """performance.getEntriesByType("navigation")[0].type === "reload"
          && document.documentElement.dataset.scripts === "failed\""""
    )
    expect(page.get_by_text(TEXTS["en"][message])).to_be_visible()
    assert offered(page, f"{OWN_CONTROLS}:not([data-retry])") == []

    host.breaks_off.clear()
    page.get_by_role("button", name=TEXTS["en"]["retry"]).tap()
    expect(page.locator(control)).to_be_visible()
    expect(page.get_by_text(TEXTS["en"][message])).to_be_hidden()


@pytest.mark.parametrize("gesture", ["taps", "drag", "one tap"])
def test_a_move_made_before_the_scripts_have_come_is_kept(new_reader, gesture):
    reader = new_reader(DESKTOP if gesture == "drag" else PHONE)
    _, let_through = visit_without(reader, "", "main.js")
    table = reader.table("speed-first-round")
    card, pile = table.at("hand-1", "6C"), table.at("centre-1")
    if gesture == "drag":
        table.hand.drag(card, pile)
    else:
        table.hand.tap(card)
    expect(table.card("6C")).to_have_attribute("aria-pressed", "true")
    if gesture == "taps":
        table.hand.tap(pile)
    let_through()
    if gesture == "one tap":
        reader.wait_for_engine("loading")
        table.hand.tap(pile)
    expect(table.answer).to_have_attribute("data-answer", "good")
    expect(table.card("6C", "centre-1")).to_be_visible()
