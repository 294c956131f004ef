"""axe, with no rule switched off."""

import re

import pytest
from playwright.sync_api import Page, expect

from tests.browser.contents import HOMES, ROOT, pages
from tests.browser.reader import DESKTOP, PHONE, Reader
from tests.sampling import EXTRA, sampled

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
RUN = """async (scope) => {
  const { violations } = await axe.run(scope ?? document, { resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
SCHEMES = {"light": "default", "dark": "slate"}
DEVICES = {"phone": PHONE["viewport"], "desktop": DESKTOP["viewport"]}
LOOKS = {"en": {"phone": "light", "desktop": "dark"}, "nb": {"phone": "dark", "desktop": "light"}}
QUICK = ("", "nb/", "speed/")


def violations(page: Page, scope: str | None = None) -> list[str]:
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
    return page.evaluate(RUN, scope)


def turn(page: Page, scheme: str) -> None:
    """As the device would, since Learn and Practice have no switch."""
    page.emulate_media(color_scheme=scheme)
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", SCHEMES[scheme])


def addresses(language: str) -> list[str]:
    """Every page, but only each eighth question, since one template makes them all."""
    questions = [at for at, page in pages(language).items() if re.match(r"faq/.", page.address)]
    return [at for at in pages(language) if at not in questions or at in questions[::8]]


def looks(language: str, address: str) -> dict[str, str]:
    """The languages share their markup, so between them axe sees each page on both devices and in
    both schemes. It sees the home page and a game's rules in all four ways."""
    if address in (*QUICK, "nb/speed/") or address.startswith("manual/"):
        return LOOKS[language]
    return {"desktop": "dark"} if language == "en" else {"phone": "light"}


def marks(language: str, address: str) -> object:
    """CI sees each page in Norwegian, and each fourth in English, the manual's among them."""
    is_sampled = language == "nb" or address in addresses("en")[::4]
    return () if address in QUICK else pytest.mark.slow if is_sampled else EXTRA


@pytest.fixture(scope="module")
def inspector(browser, site):
    """One reader for all the pages, which load in half the time from a browser's cache."""
    reader = Reader(browser, site, **DESKTOP)
    reader.spare_the_engine()
    yield reader
    reader.context.close()


@pytest.mark.parametrize(
    ("language", "address"),
    [
        pytest.param(code, address, marks=marks(code, address))
        for code in HOMES
        for address in addresses(code)
    ],
)
def test_a_page_has_no_violation_and_nothing_overflows_sideways(inspector, language, address):
    page, schemes = inspector.visit(address), looks(language, address)
    try:
        for device, size in DEVICES.items():
            page.set_viewport_size(size)
            if scheme := schemes.get(device):
                turn(page, scheme)
                assert violations(page) == [], (device, scheme)
            assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    finally:
        page.evaluate("localStorage.clear()")
        faults = inspector.take_faults()
    assert faults == []


def test_the_switch_to_dark_goes_before_the_device_on_every_page(onlooker):
    onlooker.visit("cards/").locator("[data-palette] label:visible").tap()
    expect(onlooker.page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page = onlooker.visit("nb/spit/learn/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


@pytest.mark.parametrize("scheme", SCHEMES)
def test_the_page_for_a_wrong_address_has_no_violation(new_reader, scheme):
    reader = new_reader(color_scheme=scheme)
    reader.foresee(r"404.*/nowhere/$")
    page = reader.visit("nowhere/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", SCHEMES[scheme])
    assert violations(page) == []


@pytest.mark.parametrize("scheme", sampled(["light", "dark"], every=2))
@pytest.mark.slow
def test_every_kind_of_answer_and_the_why_dialog_have_no_violation(phone, scheme):
    table, page = phone.sit_at("speed-spot-the-run"), phone.page
    turn(page, scheme)

    def check(kind: str) -> None:
        expect(table.answer).to_have_attribute("data-answer", kind)
        assert violations(page, table.selector) == [], kind

    table.play("play 4S 1")
    check("refused")
    table.why.tap()
    expect(page.locator("dialog")).to_be_visible()
    assert violations(page) == []
    page.keyboard.press("Escape")
    table.play("play 8H 1")
    check("out_of_reach")
    table.restart()
    check("note")
    table.press("hint")
    check("hint")
    table.play("play 6C 1")
    check("good")
    table.solve()
    check("solved")
    assert violations(page, ".ks-path") == []
