"""Two tables on a blank page, with no site, no settings and no engine."""

import pytest
from playwright.sync_api import expect

from tests.browser.contents import ROOT
from tests.browser.reader import DESKTOP, Reader
from tests.browser.server import Host, serving

BLANK = """<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="macros/kortskole/web/styles/2-felt.css">
<link rel="stylesheet" href="macros/kortskole/web/styles/3-cards.css">
<body style="display: grid; grid-template-columns: 1fr 1fr; --around: 300px">"""

# Each table's moves wait until the test gives `owners[id].reply` their answer.
MOUNT = """async ({ id, six, texts, animates }) => {
  const { Table } = await import("./macros/kortskole/web/table/table.js");
  const { RACE } = await import("./tests/web/views.js");
  const root = Object.assign(document.body.appendChild(document.createElement("div")), { id });
  root.innerHTML = '<div class="ks-felt"></div><div role="status"></div><p class="ks-invitation">';
  const owner = { moves: [] };
  window.owners = { ...window.owners, [id]: owner };
  const zones = RACE.zones.map((zone, at) => ({ ...zone, box: zone.box.with(1, 1.5 * at) }));
  const view = { ...RACE, zones };
  owner.table = new Table(root, {
    view,
    cardNames: { "6C": six },
    texts,
    ruleUrl: (rule) => `${id}/#${rule}`,
    mayAnimate: () => animates,
    isOpen: () => true,
    isReady: () => false,
    explain: (error) => `${id}: ${error.message}`,
    act: async (intent) => {
      owner.moves.push(intent.action);
      const answer = await new Promise((reply, fail) => Object.assign(owner, { reply, fail }));
      await owner.table.showReply({ answer, frames: [], view }, intent);
    },
  });
}"""
ENGLISH = {"pickFirst": "Pick a card.", "moveWaits": "Wait.", "why": "Why?"}
NORWEGIAN = {"pickFirst": "Velg et kort.", "moveWaits": "Vent.", "why": "Hvorfor?"}
REFUSE = "id => owners[id].reply({ kind: 'refused', text: '6♣!', rule: 'one-rank' })"


@pytest.fixture
def page(browser):
    with serving(ROOT, Host(overrules={"blank.html": (200, BLANK)})) as address:
        reader = Reader(browser, address, **DESKTOP)
        page = reader.visit("blank.html")
        page.evaluate(MOUNT, {"id": "en", "six": "six", "texts": ENGLISH, "animates": True})
        page.evaluate(MOUNT, {"id": "nb", "six": "seks", "texts": NORWEGIAN, "animates": False})
        yield page
        faults = reader.take_faults()
        reader.context.close()
    assert faults == []


def tap(page, table, *cards):
    for card in cards:
        page.locator(f'#{table} [data-card="{card}"]').click()


def test_a_card_picked_at_one_table_is_not_picked_at_the_other(page):
    tap(page, "en", "6C")
    tap(page, "nb", "7S")
    expect(page.get_by_role("status")).to_have_text(["", "Velg et kort."])
    expect(page.get_by_role("button", pressed=True)).to_have_accessible_name("six")
    expect(page.locator('#nb [data-card="6C"]')).to_have_accessible_name("seks")


def test_each_table_has_its_own_queue_words_and_links(page):
    tap(page, "en", "6C", "7S")
    tap(page, "nb", "6C", "QH")
    expect(page.get_by_role("status")).to_have_text(["Wait.", "Vent."])
    moves = page.evaluate("[owners.en.moves, owners.nb.moves]")
    assert moves == [["play 6C 1"], ["play 6C 2"]]

    page.evaluate(REFUSE, "nb")
    expect(page.get_by_role("status")).to_have_text(["Wait.", "6♣! Hvorfor?"])
    expect(page.get_by_role("link")).to_have_attribute("href", "nb/#one-rank")
    expect(page.locator("#nb .ks-named")).to_have_accessible_name("seks")
    expect(page.locator("[data-busy]")).to_have_id("en")

    page.evaluate("owners.en.fail(new Error('gone'))")
    expect(page.get_by_role("status")).to_have_text(["en: gone", "6♣! Hvorfor?"])


def test_only_the_table_that_may_animate_does(page):
    point = """() => Promise.all(Object.values(owners).map(async ({ table }) => {
      const show = { sources: [{ zone: "hand", index: 0 }], target: null, button: null };
      await table.hint(async () => [{ text: "", show }]);
      return table.surface.felt.querySelector(".ks-finger").getAnimations().length;
    }))"""
    assert page.evaluate(point) == [1, 0]
