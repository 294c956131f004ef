"""The referee's page. The verdicts themselves are tested in `tests/referee/`."""

import pytest
from playwright.sync_api import Page, expect

from tests.browser.test_accessibility import turn, violations

SMALL_TARGETS = """() => [...document.querySelectorAll(".ks-ref-desk :is(button, a)")]
  .map((each) => [each.textContent.trim(), each.getBoundingClientRect()])
  .filter(([, box]) => box.width && Math.min(box.width, box.height) < 43.9)
  .map(([text]) => text)"""


def tap(page: Page, *keys: str) -> None:
    """Each key reads `rank=K`."""
    for key in keys:
        name, value = key.split("=")
        page.locator(f'.ks-referee [data-{name}="{value}"]:visible').tap()


def status(page: Page):
    return page.locator(".ks-referee [role=status]")


def expect_verdict(page: Page, kind: str, words: str) -> None:
    expect(status(page)).to_contain_text(words)
    expect(status(page)).to_have_attribute("data-verdict", kind)
    expect(status(page)).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0


@pytest.mark.slow
def test_a_quarrel_is_settled_from_the_home_page_with_taps_made_while_loading(reader):
    held = []
    reader.spare_the_engine()
    page = reader.visit("")
    reader.want_the_engine()
    reader.context.route("**/pyodide.js", lambda route: held.append(route))
    page.locator("article").get_by_role("link", name="Is this allowed?").first.tap()
    page.wait_for_url("**/referee/")
    reader.wait_for_engine("loading")
    tap(page, "game=vandtia", "rank=K", "rank=7")  # Four taps, with the link.
    expect_verdict(page, "no", "A seven is too low to go on a king.")
    tap(page, "ask=burn", "rank=K", "option=2", "rank=K")
    expect(status(page)).to_contain_text("Got it!")
    while not held:
        page.wait_for_timeout(50)
    reader.context.route("**/pyodide.js", lambda route: route.continue_())
    held[-1].continue_()
    reader.wait_for_engine()
    expect(status(page)).to_have_attribute("data-verdict", "no")

    tap(page, "ask=fits", "rank=K", "rank=7")
    expect_verdict(page, "no", "A seven is too low to go on a king.")
    expect(status(page)).to_contain_text("With the house rule “Sevens reset”: Yes!")
    assert reader.queries == {"game": "vandtia", "ask": "fits", "top": "K", "card": "7"}
    assert page.evaluate(SMALL_TARGETS) == []
    assert violations(page) == []

    status(page).get_by_role("link").tap()
    expect(page.locator("dialog[open]")).to_contain_text("Sevens reset")
    page.keyboard.press("Escape")

    tap(page, "rank=10")
    expect_verdict(page, "yes", "The pile burns.")
    tap(page, "ask=burn", "rank=K", "option=3", "rank=K")
    expect_verdict(page, "yes", "Four of a kind burn")
    tap(page, "rank=K")
    expect_verdict(page, "impossible", "5 kings, but one deck has only 4")
    tap(page, "slot=decks", "option=2")
    expect_verdict(page, "yes", "Four of a kind burn")
    tap(page, "ask=begins", "rank=9", "rank=4", "rank=3")
    expect_verdict(page, "who", "Player 3")
    page.locator("[data-remove]").tap()
    expect_verdict(page, "who", "Player 2")
    tap(page, "game=spit", "ask=pile", "option=two", "option=mine")
    expect_verdict(page, "yes", "slap")
    assert page.evaluate(SMALL_TARGETS) == []

    tap(page, "game=speed", "rank=7", "rank=7")
    expect_verdict(page, "no", "same rank")
    page.locator(".ks-referee summary:visible").tap()
    page.locator('[data-switch="speed.same_rank"]').check()
    expect(status(page)).to_contain_text("Your house rules: “Same rank fits”.")
    page.locator("[data-share-verdict]").tap()
    expect(page.locator("dialog[open] textarea")).to_have_value(
        f"{reader.site}referee/?game=speed&ask=fits&top=7&card=7&rules=speed.same_rank"
    )


def test_cards_with_suits_are_told_by_tap_and_by_keyboard(reader):
    page = reader.visit("nb/referee/?game=eights&ask=fits")
    reader.wait_for_engine()
    tap(page, "rank=8")
    assert page.evaluate(SMALL_TARGETS) == []
    page.get_by_role("button", name="hjerter åtte").tap()
    tap(page, "option=C")
    five = page.locator('[data-rank="5"]')
    five.press("Enter")
    expect(page.locator('[data-pick="5S"]')).to_be_focused()
    page.keyboard.press("Escape")
    expect(five).to_be_focused()
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect_verdict(page, "no", "5♥ passer ikke. Det er vridd til kløver.")
    expect(status(page).get_by_role("img", name="hjerter fem")).to_be_visible()
    assert reader.queries.items() >= {"top": "8H", "suit": "C", "card": "5H"}.items()

    page.set_viewport_size({"width": 640, "height": 360})
    tap(page, "rank=8", "pick=8H")
    expect_verdict(page, "impossible", "8♥ mer enn én gang")


def test_a_link_gives_its_verdict_in_norwegian_by_its_own_house_rules(reader):
    page = reader.visit("nb/referee/?game=vandtia&ask=last&top=5&cards=a&rules=finish_on_special")
    reader.wait_for_engine()
    expect_verdict(page, "yes", "du kan gå ut på et ess")
    expect(status(page)).to_contain_text("Uten husregelen «Gå ut på hvilket som helst kort»: Nei.")
    turn(page, "dark")
    assert violations(page) == []


@pytest.mark.parametrize(
    ("link", "ignored", "form", "cards"),
    [
        ("game=poker&top=7", "game=poker, top=7", "speed.fits", []),
        ("game=spit&ask=burn", "ask=burn", "spit.fits", []),
        ("game=vandtia&top=q&card=<b>$%26</b>&fbclid=1", "card=<b>$&</b>", "vandtia.fits", ["Q"]),
    ],
)
def test_a_broken_link_opens_what_it_can_and_says_what_it_left_out(
    onlooker, link, ignored, form, cards
):
    page = onlooker.visit(f"referee/?{link}")
    expect(page.locator(".ks-ref-ignored")).to_have_text(
        f"This part of the link made no sense, and was left out: {ignored}"
    )
    expect(page.locator("[data-form]:visible")).to_have_attribute("data-form", form)
    expect(page.locator("[data-face]:visible")).to_have_text(cards)


def test_the_keyboard_follows_from_one_picker_to_the_next(onlooker):
    page = onlooker.visit("referee/?game=vandtia&ask=pile")
    onlooker.wait_for_engine("loading")
    page.locator('[data-rank="K"]').press("Enter")
    expect(page.locator('[data-option="stock"]')).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    assert onlooker.queries.items() >= {"top": "K", "left": "stock", "cards": "2"}.items()


def test_without_script_or_engine_the_page_says_so_and_points_to_the_rules(new_reader):
    page = new_reader(java_script_enabled=False).visit("referee/")
    expect(page.get_by_text("The referee needs JavaScript")).to_be_visible()
    games = ["Stress", "Spit", "Vändtia", "Crazy Eights"]
    expect(page.locator(".ks-ref-failure a")).to_have_text(games)

    reader = new_reader()
    reader.foresee("pyodide|could not start")
    reader.context.route("**/pyodide.js", lambda route: route.abort())
    expect(reader.visit("referee/").get_by_text("The referee could not be loaded")).to_be_visible()
