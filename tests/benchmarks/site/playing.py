"""What calls cost once Python runs. They are recorded in CPython, and made again in the browser."""

import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright

from cardrules.bots import computer_move
from cardrules.bridge import call
from cardrules.core.fields import Field
from cardrules.core.history import with_history
from cardrules.core.registry import SHIPPED
from kortskole.site.packing.replies.packing import unpacked
from tests.benchmarks.site import stock
from tests.benchmarks.site.browsing import (
    CLIENT,
    new_browser,
    save_for_offline,
    watch_workers,
    worker_memory,
)
from tests.benchmarks.site.figures import Figure, percentile_95
from tests.benchmarks.site.line import Line
from tests.ours import OURS

_TABLES = [("speed", 2), ("spit", 2), ("vandtia", 2), ("vandtia", 5), ("eights", 3)]
_MOVES = 1000
_LATE, _NEAR = 500, 5
_TIMED = f"""async (requests) => {{
  const {{ call }} = await {CLIENT};
  const times = [];
  for (const request of requests) {{
    const began = performance.now();
    await call(request);
    times.push(performance.now() - began);
  }}
  return times;
}}"""


def measure(playwright: Playwright, line: Line) -> Iterator[Figure]:
    games, lessons = _whole_games(), list(_lesson_calls(line.folder))
    with new_browser(playwright) as page:
        watch_workers(page)
        stock.start(page, line.address)
        idle = worker_memory(page)
    with new_browser(playwright) as page:
        watch_workers(page)
        page.goto(f"{line.address}speed/play/")
        save_for_offline(page)

        def timed(requests):
            return page.evaluate(_TIMED, requests)

        def slow_end(name, requests, times, kind, target):
            own = [t for t, each in zip(times, requests, strict=True) if each["call"] == kind]
            title = f"{name}, 95th percentile of {len(own):,}"
            return Figure(title, "ms", percentile_95(own), target=target)

        times = timed(games)
        used = worker_memory(page)
        yield Figure(f"Worker's memory after {_MOVES:,} moves", "MB", used / 1e6, idle / 1e6, 1.1)
        yield slow_end("A move in a game", games, times, "move", 16)
        yield slow_end("A computer's move", games, times, "computer", 100)
        yield slow_end("A hint in a game", games, times, "advise", 100)
        pairs = [
            pair for pair in zip(games, times, strict=True) if pair[0]["setup"]["game"] == "eights"
        ]
        for name, kind, target in (
            ("A move", "move", 16),
            ("A computer's move", "computer", 100),
            ("A hint", "advise", 100),
        ):
            yield slow_end(f"{name} in Vri åtter", *zip(*pairs, strict=True), kind, target)
        times = timed(lessons)
        yield slow_end("A move in a lesson", lessons, times, "act", 16)
        yield slow_end("A hint in a lesson", lessons, times, "hint", 100)
        early, late = _early_and_late()
        both = timed([each for pair in zip(early, late, strict=True) for each in pair] * 10)
        title = f"Move {_LATE} of a game, beside move 5"
        yield Figure(title, "ms", median(both[1::2]), median(both[::2]), 2)


def _whole_games() -> list[dict]:
    """At each kind of table, its share of the person's moves, with all calls between them."""
    requests = []
    for game, seats in _TABLES:
        deals = (each for seed in count(1) for _, each in _played(game, seats, seed))
        for _ in range(_MOVES // len(_TABLES)):
            while (request := next(deals))["call"] != "move":
                requests.append(request)
            requests.append(request)
    return requests


def _early_and_late() -> tuple[list[dict], list[dict]]:
    """The person's moves that are nearest to move 5 and to move 500, in the first long game."""
    for seed in count(1):
        moves = [pair for pair in _played("spit", 2, seed) if pair[1]["call"] == "move"]
        if moves[-1][0] > _LATE + _NEAR:
            early, late = (sorted(moves, key=lambda m: abs(m[0] - n))[:_NEAR] for n in (5, _LATE))
            return [request for _, request in early], [request for _, request in late]
    raise AssertionError


def _played(name: str, seats: int, seed: int) -> Iterator[tuple[int, dict]]:
    """The calls of one game, each with the number of moves before it. The person asks for hints."""
    game, catalogues = SHIPPED[name], {"en": OURS.texts.catalogue("en")}
    setup = {"game": name, "seats": seats, "seed": seed, "strength": "sharp"}
    request, made = {"call": "deal", "setup": setup, "moves": []}, 0
    for step in count():
        yield made, request
        now = json.loads(call(SHIPPED, catalogues, json.dumps(request | {"language": "en"})))
        if now["over"]:
            return
        made, state = made + len(now["moves"]), json.loads(now["state"])
        position = game.read_position(Field(state["position"]), game.house_rules())
        position = with_history(position, Field(state), game.verbs)
        wish = now["countdown"] or computer_move(game, position, 1, idle=state["idle"])
        table = {"setup": setup, "state": now["state"]}
        if now["computer"] and not now["countdown"] and (not wish or step % 2):
            request = {"call": "computer", **table, "seen": now["state"]}
        else:
            yield made, {"call": "advise", **table}
            request = {"call": "move", **table, "seen": [], "action": str(wish)}


def _lesson_calls(site: Path) -> Iterator[dict]:
    """Each hint that the build has cached, and each fifth move. A whole lesson passes the cache."""
    [folder] = site.glob("assets/kortskole-*/en")
    for name, lesson in json.loads((folder / "lessons.json").read_bytes()).items():
        exchanges = unpacked(json.loads((folder / f"replies/{name}.json").read_bytes()))
        for number, (request, _) in enumerate(exchanges):
            if request["call"] in ("open", "hint") or (
                request["call"] == "act" and number % 5 == 0
            ):
                yield {**request, "lesson": lesson}
