"""Looking for a way to the goal, within a budget."""

from heapq import heappop, heappush
from typing import Literal, NamedTuple

from cardrules.tutor.exercise import Action, Attempt, Exercise

Route = tuple[Action, ...]
_GREED = 1.5
"""How much nearness to the goal counts, against the shortness of the route."""


class Outlook(NamedTuple):
    verdict: Literal["reachable", "unreachable", "unknown"]
    route: Route
    """To the goal, or else to the nearest that the search came."""
    nearest: Attempt


def search(exercise: Exercise, start: Attempt, budget: int) -> Outlook:
    """Best-first search, which stops after about `budget` moves, the opponents' included."""
    goal = exercise.goal
    if exercise.is_solved(start):
        return Outlook("reachable", (), start)
    nearest: tuple[Route, Attempt] = ((), start)
    seen = {start}
    frontier: list[tuple[float, int, Route, Attempt]] = [(0, 0, (), start)]
    while frontier:
        _, _, route, attempt = heappop(frontier)
        for action in exercise.actions(attempt):
            if budget <= 0:
                return Outlook("unknown", *nearest)
            result = exercise.attempt(attempt, action)
            budget -= max(1, len(result.played))
            after, longer = result.attempt, (*route, action)
            if exercise.is_solved(after):
                return Outlook("reachable", longer, after)
            if after in seen or goal.failed(after.progress):
                continue
            seen.add(after)
            distance = goal.distance(after.progress)
            if distance < goal.distance(nearest[1].progress):
                nearest = (longer, after)
            heappush(frontier, (len(longer) + _GREED * distance, len(seen), longer, after))
    return Outlook("unreachable", *nearest)
