"""One scenario, played only through the page.

The same lesson is played alongside in CPython. That tells the driver where a move's cards lie,
and tells a test what the page should have answered.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from playwright.sync_api import Locator, Page

from cardrules.bridge.answers import answer_json
from cardrules.core.cards import Pile
from cardrules.core.fields import Field
from cardrules.core.notation import read_pile
from cardrules.core.position import Spot
from cardrules.core.view import Carry, Tap
from cardrules.tutor.kinds.play import PlayLesson
from cardrules.tutor.lesson import Scene
from cardrules.tutor.pointing import Pointer, point_at
from kortskole.project.lessons.scenario import Scenario
from tests.browser.hand import Hand

_GRACE = 500
"""The milliseconds for which a new slap target ignores taps. Nothing on the page marks the end."""
_SETTLED = """(root) => new Promise((resolve, reject) => {
  const check = () => root.hasAttribute("data-busy") || resolve();
  new MutationObserver(check).observe(root, { attributeFilter: ["data-busy"] });
  AbortSignal.timeout(90_000).onabort = () => reject(new Error(`${root.id} is still busy.`));
  check();
})"""


class Table:
    def __init__(
        self, page: Page, scenario: Scenario, language: str, rules: Mapping[str, bool], touch: bool
    ) -> None:
        self.page = page
        self.scenario = scenario
        self.hand = Hand(page, touch)
        self.lesson = scenario.lesson(language, rules)
        self.state = self.lesson.opening()
        self.selector = f'[data-scenario="{scenario.id}"]'
        self.root = page.locator(self.selector)
        self.answer = self.find("[role=status]")
        self.why = self.answer.locator("a")

    # What is on the page.

    def find(self, selector: str) -> Locator:
        return self.root.locator(selector)

    def card(self, code: str, zone: str = "hand-1") -> Locator:
        return self.page.locator(self.at(zone, code))

    def control(self, name: str) -> Locator:
        return self.find(f"[data-control={name}]")

    def at(self, zone: object, code: str | None = None) -> str:
        """The selector of a zone, or of a card in it."""
        return f'{self.selector} [data-zone="{zone}"]' + (f' [data-card="{code}"]' if code else "")

    def faces(self, zone: str) -> list[str]:
        cards = self.page.locator(f"{self.at(zone)} [data-card]")
        return cards.evaluate_all("cards => cards.map((card) => card.dataset.card)")

    def read(self, function: str, selector: str | None = None) -> Any:
        """Apply a JavaScript function to an element. A locator takes eight times as long."""
        script = f"(selector) => ({function})(document.querySelector(selector))"
        return self.page.evaluate(script, selector or self.selector)

    # What the engine says.

    @property
    def scene(self) -> Scene:
        return self.lesson.scene(self.state)

    def solution(self) -> Iterator[str]:
        """The next move towards the goal, for as long as the caller makes them."""
        while not self.scene.solved:
            yield self.lesson.hint(self.state).action

    # What the reader does.

    def show(self) -> None:
        if not self.read("(root) => root.checkVisibility()"):
            self.hand.tap(f'[data-tab="{self.scenario.id}"]')
        self.read("(root) => root.scrollIntoView()")

    def restart(self) -> None:
        """A question has no such button until it is answered, nor an example until its end."""
        if self.control("restart").is_visible():
            self.press("restart")
        self.state = self.lesson.opening()

    def press(self, control: str) -> None:
        self.hand.tap(f"{self.selector} [data-control={control}]")
        self.settle()

    def play(self, *actions: str, drag: bool = False) -> dict:
        """Make each move and wait for its answer. Gives the answer due to the last."""
        for action in actions:
            due = self.begin(action, drag=drag)
            self.settle()
        return due

    def solve(self) -> None:
        for action in self.solution():
            self.play(action)

    def begin(self, action: str, drag: bool = False) -> dict:
        """Make a move, and do not wait. Gives the answer that is due."""
        # A script that draws the table may come after the page has loaded.
        if not self.read("Boolean"):
            self.root.wait_for()
        verb, _, rest = action.partition(" ")
        if verb == "choose":
            self.hand.tap(f'{self.selector} [data-choice="{rest}"]')
        elif verb in ("step", "take_over"):
            control = verb if not rest else "forward" if int(rest) > self.state else "back"
            self.hand.tap(f"{self.selector} [data-control={control}]")
        else:
            self._gesture(*self._read(action), drag)
        response = self.lesson.act(self.state, Field(action))
        self.state = response.state
        return answer_json(self.lesson, response.answer)

    def settle(self) -> None:
        """Wait until the scenario has done all that it was asked to."""
        self.read(_SETTLED)

    def pick(self, spots: Sequence[Spot]) -> None:
        """End with just these cards picked, in this order."""
        wanted = [self._spot(spot) for spot in spots]
        for spot, card in zip(spots, wanted, strict=True):
            # A tap on a stack spreads it, and picks its top card.
            if stack := self.read("(c) => !c.matches('.ks-spread') && c.dataset.stack", card):
                self.hand.tap(f'{self.at(spot.zone)} [data-stack="{stack}"]:has(.ks-count)')
            if self.read("(card) => card.ariaPressed !== 'true'", card):
                self.hand.tap(card)
            kept = ", ".join(wanted[: wanted.index(card) + 1])
            stray = f"{self.selector} [aria-pressed=true]:not({kept})"
            while self.read("Boolean", stray):
                self.hand.tap(stray)

    def pick_cards(self, zone: str, *codes: str) -> None:
        places = (self.card(code, zone).get_attribute("data-index") for code in codes)
        self.pick([Spot(zone, int(index)) for index in places])

    def _read(self, action: str) -> tuple[str, Pile]:
        """The action as the table's gestures spell it, and the cards that it names."""
        lesson = self.lesson.in_charge(self.state)
        if isinstance(lesson, PlayLesson) and action != "wait":
            move = lesson.read_move(Field(action))
            return move.action, move.cards
        verb, _, rest = action.partition(" ")
        return action, read_pile(Field(rest)) if verb == "check" else ()

    def _gesture(self, action: str, cards: Pile, drag: bool) -> None:
        view = self.scene.view
        pointer = point_at(view, action, cards)
        assert pointer, f"The table has no gesture for {action}."
        bare, _, word = (action, "", "") if pointer.choice is None else action.rpartition(" ")
        slapping = any(isinstance(gesture, Tap) and gesture.grace for gesture in view.gestures)
        if slapping:
            self.page.wait_for_timeout(_GRACE)
        if pointer.button:
            self.pick(pointer.sources)
            self.hand.tap(f'{self.selector} [data-action="{pointer.button}"]')
        elif pointer.target:
            # A tap on a slap target slaps, whatever is picked.
            self._carry(pointer, drag or slapping)
        else:
            tap = next(g for g in view.gestures if isinstance(g, Tap) and g.action == bare)
            self.hand.tap(self.at(tap.zone) if tap.index is None else self._spot(*pointer.sources))
        if pointer.choice is not None:
            self.name(word)

    def name(self, word: str) -> None:
        """Answer the chooser. A key needs no wait, as a finger would, for a double tap to pass."""
        self.find(f'.ks-chooser [data-word="{word}"]').press("Enter")

    def _carry(self, pointer: Pointer, drag: bool) -> None:
        sources, target = pointer.sources, pointer.target
        can_tap = any(
            isinstance(carry, Carry)
            and (carry.source, carry.target, carry.drag_only)
            == (sources[0].zone, target.zone, False)
            for carry in self.scene.view.gestures
        )
        if can_tap and not drag:
            self.pick(sources)
            self.hand.tap(self._spot(target))
            return
        if len(sources) > 1:
            self.pick(sources)
        self.hand.drag(self._spot(sources[0]), self._spot(target))

    def _spot(self, spot: Spot) -> str:
        return self.at(spot.zone) + (f' > [data-index="{spot.index}"]' if spot.index >= 0 else "")
