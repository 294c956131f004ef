"""Making the calls that a reader is likely to make, the likeliest first."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice

from cardrules.bridge import call
from cardrules.bridge.drawing import Json
from cardrules.core.registry import Registry
from cardrules.core.wording import Catalogue
from kortskole.site.packing.replies.gestures import actions_with_several, simple_actions

BUDGET = 150
"""Moves are tried until there are this many replies. The first move and the solution are free."""
_WITH_SEVERAL = 40
"""Of the moves that take several cards, so many are tried at each table."""


class Explorer:
    """It asks through the bridge, as a page does, and so knows no rule."""

    def __init__(self, games: Registry, lesson: Json, language: str, catalogue: Catalogue) -> None:
        self._lesson = lesson
        self._context = {"lesson": lesson, "language": language}
        self._call = partial(call, games, {language: catalogue})
        self._exchanges: dict[str, list[Json]] = {}
        self._scenes: dict[str, Json] = {}
        """By state, in the order they were reached."""

    def glance(self, rules: Mapping[str, object]) -> None:
        """The opening and every first move, under other house rules than the site's."""
        opening = self._ask(call="open", rules=rules)
        for action in simple_actions(opening):
            self._act(opening, action)

    def exchanges(self) -> list[object]:
        """Pairs of a request and its reply."""
        return [pair for pair in self._exchanges.values() if "error" not in pair[1]]

    def explore(
        self,
        rules: Mapping[str, object],
        solution: Sequence[str],
        mistakes: Iterable[Sequence[str]],
    ) -> None:
        opening = self._ask(call="open", rules=rules)
        self._scenes[opening["state"]] = opening
        is_prediction = self._lesson.get("kind") == "predict"
        if rules or is_prediction or {"under", "rules"}.intersection(self._lesson):
            self._ask(call="openings")
        for scene in self._follow(opening, solution):
            if not scene["step"]:
                self._ask(call="hint", state=scene["state"])
        for route in mistakes:
            list(self._follow(opening, route))
        for action in self._actions(opening):
            after = self._act(opening, action)
            if after is not opening and after["answer"]["kind"] == "refused":
                # A refusal may leave a mark in the state, and the reader goes on from there.
                list(self._follow(after, solution))
        done = 1
        while done < len(self._scenes) and len(self._exchanges) < BUDGET:
            scene = list(self._scenes.values())[done]
            for action in self._actions(scene):
                self._act(scene, action)
            done += 1

    def _follow(self, scene: Json, route: Sequence[str]) -> Iterator[Json]:
        """Make the moves, and give the scene before each."""
        for action in route:
            yield scene
            scene = self._act(scene, action)

    def _actions(self, scene: Json) -> list[str]:
        return [*simple_actions(scene), *islice(actions_with_several(scene), _WITH_SEVERAL)]

    def _act(self, scene: Json, action: str) -> Json:
        """The calls that `web/lesson/attempt.js` makes for one move."""
        reply = self._ask(call="act", state=scene["state"], action=action)
        if "error" in reply or reply["state"] == scene["state"]:
            return scene
        self._scenes.setdefault(reply["state"], reply)
        if not reply["solved"] and not reply["step"]:
            self._ask(call="reach", state=scene["state"], action=action)
        return reply

    def _ask(self, **request: object) -> Json:
        if (text := json.dumps(request | self._context)) not in self._exchanges:
            self._exchanges[text] = [request, json.loads(self._call(text))]
        return self._exchanges[text][1]
