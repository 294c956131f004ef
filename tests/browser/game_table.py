"""A whole game, played only through the page, under a clock that the test controls.

The page's saved game is replayed in CPython, which tells the driver how the cards lie.
"""

import json
from copy import copy

from playwright.sync_api import expect

from cardrules.bots import computer_move
from cardrules.core.fields import Field
from cardrules.core.notation import Move
from cardrules.matches.host import Host
from cardrules.matches.match import Match, read_setup
from cardrules.tutor.lesson import Scene
from kortskole.project.additions import Additions
from tests.browser.hand import Hand
from tests.browser.reader import Reader
from tests.browser.table import Table
from tests.ours import OURS

COUNTDOWN = 2100
LONGEST_THOUGHT = 4200


class GameTable(Table):
    def __init__(
        self, reader: Reader, game: str, address: str, additions: Additions = OURS
    ) -> None:
        self.game, self.additions = game, additions
        self._look_through(reader)
        # On a live page, a new clock strands the theme's timers, and its leap times out a call.
        self.page.goto("about:blank")
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        reader.visit(address)
        reader.wait_for_engine()

    def _look_through(self, reader: Reader) -> None:
        self.reader, self.page = reader, reader.page
        self.hand = Hand(self.page, reader.has_touch)
        self.selector = ".ks-stage .ks-scenario"
        self.root = self.page.locator(self.selector)
        self.answer = self.find("[role=status]")

    def in_another_tab(self) -> "GameTable":
        """The same address, under the same clock."""
        reader, table = copy(self.reader), copy(self)
        reader.page = reader.context.new_page()
        table._look_through(reader)
        reader.page.goto(self.page.url)
        expect(table.root).to_be_visible()
        return table

    def hide(self, is_hidden: bool = True) -> None:
        """Playwright's tabs are all in sight, so the page is only told that it is not."""
        self.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
            }""",
            is_hidden,
        )

    def choose(self, label: str) -> None:
        """Answer the page's question."""
        self.page.locator("dialog").get_by_role("button", name=label).click()

    def deal(self, **choices: object) -> None:
        for name, value in choices.items():
            field = self.page.locator(f".ks-setup [name={name}]")
            if value is True:
                field.check()
            elif field.first.get_attribute("type") == "radio":
                field.and_(self.page.locator(f'[value="{value}"]')).check()
            else:
                field.fill(str(value))
        self.page.locator(".ks-setup [type=submit]").click()
        expect(self.root).to_be_visible()

    @property
    def saved(self) -> dict:
        return json.loads(self.reader.stored(f"game.{self.game}"))["data"]["game"]

    @property
    def match(self) -> Match:
        saved = self.saved
        setup = read_setup(self.additions.games, Field(saved["setup"]))
        self.host = Host(setup, self.additions.texts.catalogue("en"))
        return self.host.resume(Field(saved["moves"]).items()).match

    @property
    def scene(self) -> Scene:
        match = self.match
        return Scene(self.host.table(match), task="")

    def wait(self, milliseconds: int) -> None:
        self.page.clock.run_for(milliseconds)
        self.settle()

    def make(self, action: str) -> None:
        if action == "wait":
            self._gesture(action, (), drag=False)
        else:
            match = self.match
            move = match.setup.game.read_move(Field(action), match.position, 1)
            if move.verb == "claim":
                self.wait(500)
            self._gesture(move.action, move.cards, drag=False)
        self.settle()

    def begin_move(self, move: Move) -> None:
        """Make it, and do not wait for the answer."""
        self._gesture(move.action, move.cards, drag=False)

    def play_on(self, most: int = 1500) -> Match:
        """Play as the hints would, letting the clock run now and then and when stuck."""
        for step in range(most):
            if (match := self.match).outcome:
                break
            game, position = match.setup.game, match.position
            move = computer_move(game, position, 1, idle=match.idle)
            if game.starting_move(position):
                self.wait(COUNTDOWN)
            elif match.computer_wish() and (not move or step % 12 == 11):
                self.wait(LONGEST_THOUGHT)
            else:
                self.make(move.action if move else "wait")
                self.wait(0 if move else LONGEST_THOUGHT)
            if self.match == match:
                # The computer's card was beaten to its pile, and it thinks again.
                self.wait(LONGEST_THOUGHT)
            assert self.match != match, f"Nothing happened after {self.saved['moves'][-3:]}."
        return match

    def reload(self) -> None:
        self.page.reload()
        self.reader.wait_for_engine()
        expect(self.root).to_be_visible()

    @property
    def log(self) -> list[str]:
        return self.find(".ks-log li").all_text_contents()

    def picture(self) -> list:
        """All that the felt shows of the cards."""
        return self.read(
            """(root) => [...root.querySelectorAll("[data-zone], [data-card]")]
              .map((each) => each.dataset.card ?? each.ariaLabel)"""
        )
