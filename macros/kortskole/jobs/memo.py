"""What one build has made, kept for the next build of the same server."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo:
    """It holds the latest of each thing, so it does not grow with the number of edits."""

    def __init__(self) -> None:
        self._made: dict[Hashable, tuple[object, Any]] = {}

    def recall(self, name: Hashable, inputs: object, make: Callable[[], T]) -> T:
        """The thing of this name, made anew unless all its `inputs` are as they were."""
        if not self.has(name, inputs):
            self._made[name] = inputs, make()
        thing: T = self._made[name][1]
        return thing

    def has(self, name: Hashable, inputs: object) -> bool:
        return name in self._made and self._made[name][0] == inputs
