"""A lesson and a game in WebKit and in Firefox."""

import json

import pytest

from tests.browser.contents import scenario
from tests.browser.game_table import GameTable
from tests.browser.hand import Hand
from tests.browser.other_browsers import firefox, webkit
from tests.browser.server import Host, serving
from tests.browser.table import Table
from tests.browser.test_scenarios import SHOWN
from tests.ours import OURS

pytestmark = pytest.mark.slow
ENGINE_READY = "document.documentElement.dataset.engine === 'ready'"


class RealTimeGame(GameTable):
    """WebDriver has no clock to wind on, so this waits for the page."""

    def __init__(self, page, game):
        self.page, self.game, self.hand = page, game, Hand(page, touch=False)
        self.additions = OURS
        self.selector = ".ks-stage .ks-scenario"
        self.hand.tap(".ks-setup [type=submit]")
        page.wait_for_function(f"!!document.querySelector('{self.selector}')")

    @property
    def saved(self):
        stored = self.page.evaluate(f"localStorage['kortskole.game.{self.game}']")
        return json.loads(stored)["data"]["game"]

    def wait(self, milliseconds):
        before = self.saved
        for _ in range(milliseconds // 100):
            self.page.wait_for_timeout(100)
            if self.saved != before:
                break
        self.settle()


@pytest.fixture(params=[webkit, firefox])
def page(request, tmp_path, has_motion):
    with request.param(tmp_path, has_motion) as page:
        assert "Chrome" not in page.evaluate("navigator.userAgent")
        assert page.evaluate("matchMedia('(prefers-reduced-motion)').matches") != has_motion
        yield page


def first_lesson(page, site):
    page.goto(f"{site}nb/speed/?scenario=speed-first-round")
    return Table(page, scenario("speed-first-round"), "nb", {}, touch=False)


@pytest.mark.parametrize(("has_replies", "has_motion"), [(True, True), (False, False)])
def test_a_wrong_move_is_explained_and_the_lesson_is_solved(page, hosts, built, has_replies):
    site = hosts.enter_context(serving(built, Host(has_replies=has_replies)))
    table = first_lesson(page, site)
    due = table.play("play KS 1")
    assert (table.read(SHOWN)["kind"], table.read(SHOWN)["text"]) == ("refused", due["text"])
    table.solve()
    assert table.read(SHOWN)["state"] == "solved"
    page.wait_for_function(ENGINE_READY)


# With no graphics card, drawing the cards in flight would take most of the time.
@pytest.mark.parametrize("has_motion", [False])
def test_a_whole_game_is_played_to_its_end_with_the_server_stopped(page, hosts, built):
    site = hosts.enter_context(serving(built))
    first_lesson(page, site).play("play 6C 1")
    page.wait_for_function("document.documentElement.dataset.offline === 'ready'")
    hosts.close()
    page.goto(f"{site}nb/speed/play/?seed=3")
    page.wait_for_function(ENGINE_READY)
    game = RealTimeGame(page, "speed")
    assert game.play_on().outcome
    assert game.read("(root) => root.dataset.state") == "solved"
