"""Whatever befalls the page, a move that was accepted is never lost.

`KORTSKOLE_SEEDS=2,3,4` plays other mixes than the usual one.
"""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from cardrules.bots import computer_move
from tests.browser.game_table import COUNTDOWN, GameTable
from tests.browser.server import Host
from tests.browser.test_offline import (  # noqa: F401
    KEEPING,
    NO_NETWORK,
    STAMP,
    next_release,
    publish,
    published,
    release_of,
)

pytestmark = pytest.mark.slow
SEEDS = [int(seed) for seed in os.environ.get("KORTSKOLE_SEEDS", "1").split(",")]
GAMES = ("speed", "vandtia", "spit")
CRASH = "self.onmessage = () => { throw new Error('Crashed on purpose.') }; 0"


class Evening:
    """One game in one or two tabs. What has been accepted is noted after each move."""

    def __init__(self, reader, game, seed, publish_next):
        self.table = GameTable(reader, game, f"{game}/play/?seed={seed}")
        self.other = None
        self._publish_next = publish_next
        self._moves, self._log = [], []
        reader.save_for_offline()
        self.table.deal()

    def move(self):
        table = self.table
        if table.find("[data-look=paused]").is_visible():
            table.press("game_resume")
            table.wait(COUNTDOWN)
        table.play_on(most=1)
        self.check()
        self._moves, self._log = table.saved["moves"], table.log

    def check(self):
        """The tab in hand shows all that has been accepted, and the record holds it."""
        table = self.table
        expect(table.root).to_be_visible()
        if self._log:
            oldest = f".ks-log li:nth-last-child(-n + {len(self._log)})"
            expect(table.find(oldest)).to_have_text(self._log)
        assert table.saved["moves"][: len(self._moves)] == self._moves

    def reload(self):
        self.table.reload()

    def reload_in_the_middle_of_a_move(self):
        table = self.table
        while not (move := self._own_move()) and not table.match.outcome:
            self.move()
        if move:
            table.reader.engine_worker.evaluate("self.onmessage = () => {}; 0")
            self._moves = [*table.saved["moves"], str(move)]
            table.begin_move(move)
        table.reload()

    def leave_and_go_back(self):
        self.table.reader.visit("cards/")
        self.table.page.go_back()

    def change_tabs(self):
        self.table.hide()
        self.table, self.other = self.other or self.table.in_another_tab(), self.table
        self.table.hide(False)

    def kill_the_worker(self):
        self.table.reader.engine_worker.evaluate(CRASH)

    def get_a_new_release(self):
        reader = self.table.reader
        release = self._publish_next()
        # The first visit fetches it, and the next shows it.
        address = reader.page.url
        reader.visit("cards/")
        reader.wait_until_kept()
        reader.page.goto(address)
        assert reader.page.evaluate(STAMP) == release

    def _own_move(self):
        match = self.table.match
        move = computer_move(match.setup.game, match.position, 1, idle=match.idle)
        return move if move and move.verb != "claim" and not match.outcome else None


@pytest.mark.parametrize("seed", SEEDS)
def test_no_accepted_move_is_lost(seed, visit_host, published, next_release):  # noqa: F811
    def publish_next():
        publish(published, next_release)
        return release_of(next_release)

    reader = visit_host(Host(), published, **KEEPING)
    reader.foresee(f"{NO_NETWORK}|Crashed on purpose")
    toss = Random(seed)
    evening = Evening(reader, GAMES[seed % len(GAMES)], seed, publish_next)
    mishaps = [
        evening.reload,
        evening.reload_in_the_middle_of_a_move,
        evening.leave_and_go_back,
        evening.change_tabs,
        evening.change_tabs,
        evening.kill_the_worker,
        evening.get_a_new_release,
    ]
    toss.shuffle(mishaps)
    for mishap in (*mishaps, evening.check):
        for _ in range(toss.randint(2, 3)):
            evening.move()
        mishap()
        evening.check()
    assert len(evening.table.saved["moves"]) > len(mishaps)
