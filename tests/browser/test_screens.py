"""Task, table, answer and buttons are in sight together, on the screens that pupils have."""

import pytest
from playwright.sync_api import expect

from cardrules.core.registry import SHIPPED
from tests.browser.contents import HOMES, page_of, pages
from tests.browser.sight import SCREENS, misfits
from tests.browser.test_scenarios import play_through
from tests.sampling import EXTRA, sampled

FULLEST = ["vandtia-big-hand", "spit-whole-game"]
"""The largest hand, and two whole layouts."""
TIGHTEST = ["360x640", "640x360"]
EACH_SCREEN = [
    pytest.param(screen, marks=() if screen in TIGHTEST else pytest.mark.slow) for screen in SCREENS
]
WALKS = [
    pytest.param(
        screen,
        code,
        marks=EXTRA if code == "en" else () if screen == "360x640" else pytest.mark.slow,
    )
    for screen in SCREENS
    for code in HOMES
    if screen in TIGHTEST or code == "nb"
]
"""Where there is room to spare, only in Norwegian, which is the longer."""
NEXT = """(id) => {
  const next = document.querySelector(`#${id} .ks-next`);
  if (!next.getAttribute("href").startsWith("#")) return null;
  next.click();
  return document.activeElement.dataset.scenario;
}"""
BLANK_CARDS = """(root) => [...root.querySelectorAll(".ks-card use")]
  .filter((use) => !document.getElementById(use.href.baseVal.slice(1))).length"""
BURIED_COUNTS = """(root) => [...root.querySelectorAll(".ks-count")].filter((count) => {
  const { x, y, width, height } = count.getBoundingClientRect();
  count.style.pointerEvents = "auto";
  return !count.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((count) => count.textContent)"""
UNDER_THE_FINGER = """(root) => {
  const hand = root.querySelector(".ks-finger use").getBoundingClientRect();
  return [...root.querySelectorAll(".ks-count")].filter((count) => {
    const { left, right, top, bottom } = count.getBoundingClientRect();
    return left < hand.right && hand.left < right && top < hand.bottom && hand.top < bottom;
  }).map((count) => count.textContent);
}"""


def scenarios_of(game, language):
    """Those of its rules and of its examples."""
    shown = (page for page in pages(language).values() if page.folder == game)
    return [name for page in shown for table in page.tables() for name in table.ids]


def follow_link(reader, name, language):
    page = reader.visit(f"{page_of(name, language)}?scenario={name}")
    expect(page.locator(f"#{name}")).to_be_focused()
    return page


@pytest.fixture
def looking(new_reader, screen):
    reader = new_reader(SCREENS[screen])
    reader.spare_the_engine()
    return reader


@pytest.mark.parametrize("game", SHIPPED)
@pytest.mark.parametrize(("screen", "language"), WALKS)
def test_next_lands_with_everything_in_sight(looking, game, language):
    """A scenario that no Next leads to is reached by its link."""
    unseen, found = scenarios_of(game, language), []
    while unseen:
        name = unseen[0]
        page = follow_link(looking, name, language)
        while name in unseen:
            unseen.remove(name)
            found += misfits(page, name)
            name = page.evaluate(NEXT, name)
    assert found == []


@pytest.mark.parametrize("screen", EACH_SCREEN)
def test_a_link_to_the_fullest_tables_lands_with_everything_in_sight(looking):
    for name in FULLEST:
        assert misfits(follow_link(looking, name, "nb"), name) == []


@pytest.mark.parametrize("screen", EACH_SCREEN)
def test_an_assignment_opens_with_everything_in_sight(looking):
    for name in ["speed-first-round", *FULLEST]:
        page = looking.visit(f"nb/assignment/?tasks={name}")
        expect(page.locator(f"#{name}")).to_be_visible()
        assert misfits(page, name) == []


@pytest.mark.parametrize("screen", ["1366x683"])
def test_the_table_grows_to_use_a_wide_screen(looking):
    page = follow_link(looking, "vandtia-big-hand", "nb")
    assert page.locator("#vandtia-big-hand .ks-felt").bounding_box()["height"] > 600


@pytest.mark.slow
@pytest.mark.uncached
@pytest.mark.parametrize("game", SHIPPED)
@pytest.mark.parametrize("half", sampled([0, 1], every=2))
def test_everything_stays_in_sight_while_a_scenario_is_played_sideways(new_reader, game, half):
    """`test_scenarios.py` plays them upright."""
    reader, found = new_reader(SCREENS["640x360"]), []
    for name in list(scenarios_of(game, "nb"))[half::2]:
        table = reader.sit_at(name, "nb")
        for due, shown in play_through(reader, table, "nb"):
            assert shown == due
            table.show()
            found += misfits(reader.page, name)
    assert found == []


def test_the_keyboard_starts_at_the_task_and_stays_on_the_table(onlooker):
    page = follow_link(onlooker, "speed-first-round", "en")
    page.keyboard.press("Tab")
    card = page.locator("#speed-first-round .ks-card:focus")
    expect(card).to_be_visible()
    for key in "sf/np":
        page.keyboard.press(key)
        expect(card).to_be_visible()
    expect(page.locator("#__search")).not_to_be_checked()
    assert onlooker.path == "speed/"


@pytest.mark.parametrize("screen", ["360x640", "1366x683"])
def test_the_finger_hides_no_count_of_the_piles_to_slap(new_reader, screen):
    table = new_reader(SCREENS[screen]).sit_at("spit-slap-small")
    for action in table.solution():
        if action.startswith("claim"):
            break
        table.play(action)
    for _ in range(3):
        table.press("hint")
    expect(table.find(".ks-finger")).to_be_visible()
    assert table.read(UNDER_THE_FINGER) == []
    assert table.read(BURIED_COUNTS) == []


def test_distant_cards_are_drawn_when_the_reader_comes_near_or_prints(onlooker):
    page = onlooker.visit("vandtia/")
    sections = page.locator(".ks-lessons")
    assert sections.last.evaluate(BLANK_CARDS) > 0
    sections.last.evaluate("(section) => section.scrollIntoView()")
    expect(sections.last.locator(".ks-card use:not([href])")).to_have_count(0)
    assert page.locator("article").evaluate(BLANK_CARDS) > 0
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator("article").evaluate(BLANK_CARDS) == 0
