"""What a release stored in a browser, and the links that it gave out, opened in today's site."""

import json
import time
from functools import cache

import pytest
from playwright.sync_api import expect

from tests.browser.contents import HOMES, ROOT, page_of
from tests.browser.game_table import GameTable
from tests.browser.reader import DESKTOP, PATIENCE
from tests.released.support import addresses, each_of, each_release, frozen

SHOWN = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const seen = (selector) => all(selector).filter((each) => each.checkVisibility());
  const table = seen("[data-scenario]").find((each) => {
    const box = each.getBoundingClientRect();
    return box.bottom > innerHeight / 3 && box.top < innerHeight;
  });
  const changed = all("[data-switch][data-changed]");
  return {
    scenario: table?.dataset.scenario,
    step: parseInt(table?.querySelector(".ks-tally").textContent),
    rules: Object.fromEntries(changed.map((each) => [each.dataset.switch, each.checked])),
    title: all("[name=title]")[0]?.value ?? all("b[data-title]")[0]?.textContent,
    ticked: all("[name=task]:checked").map((each) => each.value).sort(),
    marks: all(".ks-dots i").map((each) => each.dataset.status),
    form: seen("[data-form]")[0]?.dataset.form,
    verdict: all("[data-verdict]")[0]?.dataset.verdict,
    ignored: seen("[data-notice=ignored], .ks-ref-ignored, .ks-left-out")
      .map((each) => each.textContent).join(""),
  };
}"""


def expect_shown(page, **wanted):
    wanted["ignored"], deadline = "", time.monotonic() + 3 * PATIENCE / 1000
    while not page.evaluate(SHOWN).items() >= wanted.items() and time.monotonic() < deadline:
        page.wait_for_timeout(50)
    shown = page.evaluate(SHOWN)
    assert {key: shown[key] for key in wanted} == wanted


def needs_engine(shown):
    return bool(shown.keys() & {"step", "verdict"})


def come_back(reader, storage):
    for key, text in storage.items():
        reader.store(key.removeprefix("kortskole."), text)


def expect_faces(table, faces):
    expect(table.root).to_be_visible()
    table.settle()
    assert {zone: " ".join(sorted(table.faces(zone))) for zone in faces} == faces


@each_release
def test_every_address_is_in_the_site_or_has_a_redirect(release, built):
    moved = addresses(ROOT / "published.txt")
    html = cache(lambda path: (built / path.strip("/") / "index.html").read_text("utf-8"))
    for language, home in HOMES.items():
        for address in addresses(release / "published.txt"):
            while moved[address]:
                address = moved[address]
            path, _, anchor = address.partition("#")
            if name := address.partition("?scenario=")[2]:
                assert f'data-scenario="{name}"' in html(page_of(name, language))
            else:
                assert (f'id="{anchor}"' if anchor else "<html") in html(home + path), address


@each_release
def test_ticks_house_rules_and_an_assignment_are_as_they_were_left(release, onlooker):
    was = frozen(release, "reader")
    come_back(onlooker, was["storage"])
    for address in sorted(set(map(page_of, was["solved"]))):
        page, game = onlooker.visit(address), address.strip("/")
        for name in (each for each in was["solved"] if page_of(each) == address):
            expect(page.locator(f'[data-tab="{name}"] .ks-done')).to_be_attached()
        expect_shown(page, rules={k: on for k, on in was["switches"].items() if k.startswith(game)})

    assignment = was["assignment"]
    page = onlooker.visit(assignment["address"])
    expect_shown(page, scenario=assignment["scenario"], marks=assignment["marks"])
    page.locator("[data-skip]").click()
    solved = f"{assignment['marks'].count('solved')} / {len(assignment['marks'])}"
    expect(page.locator(".ks-result-card dd")).to_have_text([solved, str(assignment["hints"])])


@pytest.mark.slow
@each_of("games")
def test_a_saved_game_goes_on_from_the_same_table(reader, name, was):
    game = name.partition("-")[0]
    come_back(reader, was["storage"])
    table = GameTable(reader, game, was["address"])
    expect_faces(table, was["faces"])
    saved = json.loads(was["storage"][f"kortskole.game.{game}"])["data"]["game"]
    assert (table.saved["moves"], table.saved["pace"]) == (saved["moves"], saved["pace"])
    assert table.saved["setup"].items() >= saved["setup"].items()


@each_of("links", lambda was: not needs_engine(was))
def test_a_link_shows_what_it_did(new_reader, name, was):
    reader = new_reader(DESKTOP)
    reader.spare_the_engine()
    page = reader.visit(name)
    # The first page may only be sending the reader on.
    if scenario := was.get("scenario"):
        expect(page.locator(f'[data-scenario="{scenario}"]')).to_be_visible()
    expect_shown(page, **was)


@pytest.mark.slow
@each_of("links", needs_engine)
def test_a_link_gets_the_step_or_verdict_that_it_did(new_reader, name, was):
    expect_shown(new_reader(DESKTOP).visit(name), **was)


@pytest.mark.slow
@each_of("deals")
def test_a_link_deals_the_cards_that_it_did(reader, name, was):
    table = GameTable(reader, was["setup"]["game"], name)
    table.deal()
    expect_faces(table, was["faces"])
    assert table.saved["setup"].items() >= was["setup"].items()
