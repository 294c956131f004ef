"""A reader in Learn or Practice, who knows only what is on the screen: hints, glows and buttons."""

from collections.abc import Callable

from playwright.sync_api import expect

from cardrules.position import Spot
from tests.browser.hand import Hand
from tests.browser.reader import Reader
from tests.browser.table import Table

STAGE = ".ks-course-stage > *"
_GRACE, _LONGEST_WAIT = 600, 8000
"""In milliseconds: before a new button or slap target takes a tap, and before the computer moves."""
_GLOWING = """(root) => [...root.querySelectorAll(".ks-hinted")].map((each) => ({
  zone: each.closest("[data-zone]")?.dataset.zone,
  index: Number(each.dataset.index ?? -1),
  button: each.dataset.action,
}))"""
_OUT_OF_SIGHT = """(root) => {
  const parts = ".ks-task, .ks-felt, .ks-answer, .ks-invitation, .ks-control, h2, li, .ks-way";
  const boxes = [...root.parentElement.parentElement.querySelectorAll(parts)]
    .filter((each) => each.checkVisibility())
    .map((each) => [each.className || each.textContent, each.getBoundingClientRect()]);
  const scrolling = [...document.querySelectorAll("html, .ks-course, .ks-screen-picture")]
    .filter((each) => each.scrollHeight > each.clientHeight + 1)
    .map((each) => `${each.className} scrolls by ${each.scrollHeight - each.clientHeight}`);
  const cut = ([, { top, left, bottom, right }]) =>
    Math.min(top, left, innerHeight - bottom, innerWidth - right) < -1;
  return [...scrolling, ...boxes.filter(cut).map(([name]) => name)];
}"""


class Learner(Table):
    def __init__(self, reader: Reader, address: str, selector: str = STAGE) -> None:
        self.reader, self.page = reader, reader.page
        self.hand = Hand(self.page, reader.has_touch)
        self.look_at(selector)
        self.on_screen: Callable[[], None] = lambda: None
        """Called whenever there is something new to see."""
        self.moves = 0
        self.page.goto("about:blank")
        self.page.clock.install()
        reader.visit(address)

    def look_at(self, selector: str) -> None:
        self.selector = selector
        self.root = self.page.locator(selector)
        self.answer = self.find("[role=status]")

    @property
    def showing(self) -> str:
        """The id of the task on show, or the name of a screen with no table."""
        expect(self.root).to_be_visible()
        expect(self.root).not_to_have_attribute("data-screen", "waiting", timeout=90_000)
        return self.read("({ dataset }) => dataset.scenario ?? dataset.screen")

    @property
    def is_solved(self) -> bool:
        return self.read("(root) => root.dataset.state === 'solved'")

    def out_of_sight(self) -> list[str]:
        return self.read(_OUT_OF_SIGHT)

    def go(self, control: str = "next") -> str:
        """Press a button that leads to another screen, and give that screen's name."""
        before = self.root.element_handle()
        self.hand.tap(f"{self.selector} [data-control={control}]")
        before.wait_for_element_state("hidden")
        showing = self.showing
        self.on_screen()
        return showing

    def wait(self, milliseconds: int) -> None:
        self.page.clock.run_for(milliseconds)
        self.settle()

    def work_it_out(self) -> None:
        """Solve the task, or play the game to its end, by following the hints."""
        is_game = self.read("(root) => root.matches('.ks-match')")
        for _ in range(400):
            if self.is_solved:
                return
            if choices := self.find(".ks-choice").count():
                self._try_each(choices)
            elif not self._follow_hint():
                assert is_game, f"The hint shows no move: {self.answer.inner_text()}"
                self.wait(_LONGEST_WAIT)
            self.on_screen()
        raise AssertionError(f"{self.showing} does not end.")

    def _try_each(self, choices: int) -> None:
        for choice in range(1, choices + 1):
            if not self.is_solved:
                self.hand.tap(f'{self.selector} [data-choice="{choice}"]')
                self.settle()
                self.on_screen()

    def _follow_hint(self) -> bool:
        """One hint makes the move's start glow, and the next one all of it."""
        seen = []
        for _ in range(3):
            self.press("hint")
            seen.append(self.read(_GLOWING))
        if not (glowing := seen[-1]) or not self.find(".ks-finger").count():
            return False
        start = next(each for each in seen[1:] if each)[0]
        picked = [Spot(g["zone"], g["index"]) for g in glowing if g["zone"] == start["zone"]]
        end = next((each for each in glowing if each["zone"] != start["zone"]), None)
        if self.find("[data-look=slap]").count():
            self.wait(_GRACE)
        if end:
            self.pick(picked)
        last = end or start
        if last.get("button"):
            self.hand.tap(f'{self.selector} [data-action="{last["button"]}"]')
        else:
            self.hand.tap(self._spot(Spot(last["zone"], last["index"])))
        self.settle()
        self.moves += last.get("button") != "wait"
        return True
