"""A finger or a mouse. It sends real input, and only to a point where its target can be seen."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page

Point = tuple[float, float]

# Of the points where the element is on top, the one nearest to the middle of them all.
_AIM = """selector => {
  const element = document.querySelector(selector);
  if (!element) return "is not on the page";
  const isOnTop = ([x, y]) => element.contains(document.elementFromPoint(x, y));
  const look = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const at = (across, down) => [x + across * width, y + down * height];
    if (isOnTop(at(0.5, 0.5))) return at(0.5, 0.5);
    const shares = [0.1, 0.3, 0.5, 0.7, 0.9];
    const seen = shares.flatMap((a) => shares.map((d) => at(a, d))).filter(isOnTop);
    return seen[seen.length >> 1];
  };
  const point = look() ?? (element.scrollIntoView({ block: "center" }), look());
  if (!point) return "is hidden or covered";
  window.clickArrived = false;
  addEventListener("click", () => (window.clickArrived = true), { once: true, capture: true });
  return point;
}"""
_PATIENCE = 30
"""In seconds. Only a failing test waits this long."""
_STEPS = 6
_REST = 120
"""A finger lifted at full speed is a fling, and Chromium spends the next tap on stopping it."""


class Hand:
    def __init__(self, page: Page, touch: bool) -> None:
        self._page = page
        self._touch = touch

    def aim(self, selector: str) -> Point:
        """As a person would, it waits until the target is there."""
        deadline = time.monotonic() + _PATIENCE
        while isinstance(found := self._page.evaluate(_AIM, selector), str):
            assert time.monotonic() < deadline, f"{selector} {found}."
            self._page.wait_for_timeout(50)
        x, y = found
        return x, y

    def tap(self, selector: str) -> None:
        press = self._page.touchscreen.tap if self._touch else self._page.mouse.click
        press(*self.aim(selector))
        if not self._page.evaluate("window.clickArrived"):
            self._page.wait_for_function("window.clickArrived")

    def drag(self, source: str, target: str) -> None:
        # Aiming may scroll, so the target is brought into sight before the source is measured.
        self.aim(target)
        self.slide(self.aim(source), self.aim(target))

    def slide(self, start: Point, end: Point) -> None:
        with self.pressing(start, end):
            pass

    @contextmanager
    def pressing(self, start: Point, end: Point | None = None) -> Iterator[None]:
        """Come down at `start`, move to `end` if there is one, and lift when the block ends."""
        path = [_between(start, end, (step + 1) / _STEPS) for step in range(_STEPS)] if end else []
        yield from (self._with_finger if self._touch else self._with_mouse)(start, path)

    def _with_mouse(self, start: Point, path: list[Point]) -> Iterator[None]:
        mouse = self._page.mouse
        mouse.move(*start)
        mouse.down()
        for point in path:
            mouse.move(*point)
        try:
            yield
        finally:
            mouse.up()

    def _with_finger(self, start: Point, path: list[Point]) -> Iterator[None]:
        """Playwright can only tap, so this speaks Chromium's own protocol."""
        session = self._page.context.new_cdp_session(self._page)

        def send(kind: str, *points: Point) -> None:
            touches = [{"x": x, "y": y} for x, y in points]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

        send("touchStart", start)
        for point in path:
            send("touchMove", point)
        try:
            yield
        finally:
            if path:
                self._page.wait_for_timeout(_REST)
            send("touchEnd")
            session.detach()


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
