"""A reader in Learn or Practice, who knows only what is on the screen: hints, glows and buttons."""

from collections.abc import Callable

from playwright.sync_api import Locator, expect

from cardrules.core.position import Spot
from tests.browser.hand import Hand
from tests.browser.reader import Reader
from tests.browser.table import Table

STAGE = ".ks-course-stage > *"
_GRACE, _LONGEST_WAIT = 600, 8000
"""In milliseconds: before a new slap target takes a tap, and before the computer moves."""
# One hint makes the move's start glow, and the last has a finger show all of it.
_ASK_FOR_HINTS = """async (root) => {
  const glowing = () => [...root.querySelectorAll(".ks-hinted")].map((each) => ({
    zone: each.closest("[data-zone]")?.dataset.zone,
    index: Number(each.dataset.index ?? -1),
    button: each.dataset.action,
  }));
  let start;
  for (let asked = 0; asked < 3; asked += 1) {
    root.querySelector("[data-control=hint]").click();
    await new Promise((resolve) => {
      const check = () => root.hasAttribute("data-busy") || resolve();
      new MutationObserver(check).observe(root, { attributeFilter: ["data-busy"] });
      check();
    });
    if (asked > 0) start ??= glowing()[0];
  }
  return root.querySelector(".ks-finger") && [start, glowing()];
}"""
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

    @property
    def has_table(self) -> bool:
        return self.read("(root) => root.matches('.ks-scenario')")

    def wait_for(self, name: str) -> None:
        self.page.locator(
            f'{STAGE}:is([data-scenario="{name}"], [data-screen="{name}"])'
        ).wait_for()

    def cards_in_sight(self) -> list[str]:
        return self.find("[data-card]").evaluate_all("(all) => all.map((c) => c.dataset.card)")

    def out_of_sight(self) -> list[str]:
        return self.read(_OUT_OF_SIGHT)

    def go(self, control: str = "next") -> str:
        """Press a button that leads to another screen, and give that screen's name."""
        return self.follow(self.control(control))

    def go_by_the_map(self, scenario: str) -> str:
        self.hand.tap("[data-control=map]")
        return self.follow(self.page.locator(f'.ks-map [href$="={scenario}"]'))

    def follow(self, link: Locator) -> str:
        link.wait_for()
        self.page.evaluate("(s) => document.querySelector(s)?.toggleAttribute('data-left')", STAGE)
        # It may lead to another page, where a tap of the hand's would never be seen to arrive.
        link.click()
        expect(self.page.locator("[data-left]")).to_have_count(0)
        self.look_at(STAGE)
        showing = self.showing
        self.on_screen()
        return showing

    def wait(self, milliseconds: int) -> None:
        self.page.clock.run_for(milliseconds)
        self.settle()

    def wait_for_my_turn(self) -> None:
        while not self.read(_ASK_FOR_HINTS):
            self.wait(_LONGEST_WAIT)

    def work_it_out(self) -> None:
        """Solve the task, or play the game to its end."""
        for _ in range(400):
            if self.is_solved:
                return
            self.step()
        raise AssertionError(f"{self.showing} does not end.")

    def step(self) -> None:
        """Do as the hints say. With none in a game, it is the computer's turn."""
        if self.find("[data-choice]").count():
            self.try_each_choice()
        elif not self._follow_hint():
            assert self.read("(root) => root.matches('.ks-match')"), self.answer.inner_text()
            self.wait(_LONGEST_WAIT)
        self.on_screen()

    def try_each_choice(self) -> int:
        """Gives the right one."""
        for choice in range(1, self.find("[data-choice]").count() + 1):
            self.choose(choice)
            if self.is_solved:
                return choice
        raise AssertionError(f"No choice solves {self.showing}.")

    def choose(self, choice: int) -> None:
        self.hand.tap(f'{self.selector} [data-choice="{choice}"]')
        self.settle()
        self.on_screen()

    def _follow_hint(self) -> bool:
        if not (shown := self.read(_ASK_FOR_HINTS)):
            return False
        start, glowing = shown
        button = next((each for each in glowing if each.get("button")), None)
        end = button or next((each for each in glowing if each["zone"] != start["zone"]), None)
        picked = [Spot(each["zone"], each["index"]) for each in glowing if each is not end]
        if self.find("[data-look=slap]").count():
            self.wait(_GRACE)
        if end:
            self.pick(picked)
        last = end or start
        if last.get("button"):
            self.hand.tap(f'{self.selector} [data-action="{last["button"]}"]')
        else:
            self.hand.tap(self._spot(Spot(last["zone"], last["index"])))
        if self.read("(root) => Boolean(root.querySelector('.ks-chooser'))"):
            self.name(self.find(".ks-chooser .ks-hinted").get_attribute("data-word"))
        self.settle()
        if last.get("button") == "wait":
            self.wait(_LONGEST_WAIT)
        else:
            self.moves += 1
        return True
