"""The manual's Hearts, built by the command and played as a match on a phone."""

import pytest
from playwright.sync_api import expect

from cardrules.bots import computer_move
from tests.additions.support import OwnProject
from tests.browser.game_table import GameTable
from tests.browser.test_own_game import kortskole, reading
from tests.engine.support import RANKS

pytestmark = pytest.mark.slow
THOUGHT, FULL_TRICK = 1000, 1300
TARGET = 20
_TRICK = '[data-zone^="trick-"] [data-card]'
_RESTING = f"""(selector) => {{
  const root = document.querySelector(selector);
  return !root.hasAttribute("data-busy") || root.querySelectorAll('{_TRICK}').length === 4;
}}"""


class HeartsTable(GameTable):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.tricks = []
        """Each full trick that the page has shown, from seat 1 to seat 4."""

    def settle(self):
        """A full trick lies until the clock is moved on."""
        self.page.wait_for_function(_RESTING, arg=self.selector, polling=10)
        if self.read("(root) => root.hasAttribute('data-busy')"):
            self.on_trick()
            self.page.clock.run_for(FULL_TRICK)
            super().settle()

    def on_trick(self):
        self.tricks.append([self.faces(f"trick-{seat}")[0] for seat in (1, 2, 3, 4)])

    def step(self):
        match = self.match
        if move := computer_move(match.setup.game, match.position, 1):
            self.make(move.action)
        else:
            self.wait(THOUGHT)

    def play_to(self, moves):
        for _ in range(moves - len(self.saved["moves"])):
            self.step()
        assert len(self.saved["moves"]) == moves


def counted(tricks, leader):
    """Each seat's points, by the rules of Hearts and with no help from the engine."""
    points = [0] * 4
    for trick in tricks:
        followed = [card for card in trick if card[-1] == trick[leader - 1][-1]]
        leader = trick.index(max(followed, key=lambda card: RANKS.index(card[:-1]))) + 1
        points[leader - 1] += sum(card[-1] == "H" for card in trick) + 13 * ("QS" in trick)
    assert (len(tricks), sum(points)) == (13, 26)
    return points


def assert_standing(table, totals):
    names = ("You", "Player 2", "Player 3", "Player 4")
    each = " · ".join(f"{name}: {total}" for name, total in zip(names, totals, strict=True))
    expect(table.find(".ks-task")).to_have_text(f"{each} · Ends at {TARGET}. Lowest wins")


def test_a_match_of_two_deals_is_won_by_the_lowest_total(browser, tmp_path):
    kortskole("new", tmp_path)
    project = OwnProject(tmp_path, games=["hearts"])
    kortskole("build", tmp_path)
    with reading(browser, project) as reader:
        table = HeartsTable(reader, "hearts", "hearts/play/?seed=7", project.additions())
        table.deal(match=True, target=TARGET)
        hand = table.faces("hand-1")
        assert (len(hand), hand) == (13, sorted(hand, key=lambda card: "SHCD".index(card[-1])))
        for card in hand:
            # By its index, which is what shows of a card in the upper row.
            box = table.card(card).bounding_box()
            table.page.touchscreen.tap(box["x"] + box["width"] / 3, box["y"] + box["height"] / 4)
            expect(table.card(card)).to_have_attribute("aria-pressed", "true")

        table.play_to(52)
        first = counted(table.tricks, leader=1)
        assert_standing(table, first)
        plates = [f"{n} point{'s' * (n > 1)}" for n in (*first[1:], first[0]) if n]
        expect(table.find(".ks-score")).to_have_text(plates)

        table.control("game_again").click()
        expect(table.find(".ks-nameplate:has(.ks-status) .ks-name")).to_have_text("Player 2")
        assert reader.queries["lead"] == "2"
        table.play_to(22)
        before = table.picture(), table.find(".ks-table").inner_text()
        table.reload()
        assert (table.picture(), table.find(".ks-table").inner_text()) == before
        assert_standing(table, first)

        table.play_to(52)
        totals = [sum(pair) for pair in zip(first, counted(table.tricks[13:], 2), strict=True)]
        assert_standing(table, totals)
        assert max(first) < TARGET <= max(totals)
        winner = totals.index(min(totals)) + 1
        said = table.host.wording.say
        expect(table.answer).to_contain_text(said("match.won", seat=winner))
        expect(table.find(".ks-result")).to_have_text(said("result.won", seat=winner))
