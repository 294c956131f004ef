"""Finding a game by its name."""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import Any

from cardrules.core.fields import Field
from cardrules.core.game import AnyGame


class Registry(Mapping[str, AnyGame]):
    """Each of the `modules` has a `GAME`, and is imported when that game is first asked for."""

    def __init__(
        self, modules: Mapping[str, str], import_module: Callable[[str], Any] = import_module
    ) -> None:
        self.modules, self.import_module = modules, import_module

    def read(self, field: Field) -> AnyGame:
        return self[field.choice(self, "unknown_game")]

    def __getitem__(self, name: str) -> AnyGame:
        game: AnyGame = self.import_module(self.modules[name]).GAME
        return game

    def __eq__(self, other: object) -> bool:
        """A mapping would import every game to compare them."""
        return self is other

    def __contains__(self, name: object) -> bool:
        return name in self.modules

    def __iter__(self) -> Iterator[str]:
        return iter(self.modules)

    def __len__(self) -> int:
        return len(self.modules)


_FIRST = ("speed", "spit", "vandtia")
LATER = ("eights",)
"""Those that the first release lacked, whose names a project may have put to its own use."""
LATER_RULES = (
    "spit.stack",
    *(f"vandtia.{each}" for each in ("lower", "see-through", "skip", "reverse", "joker")),
)
"""Those that the first release lacked, so that a project need have no section for them."""
SHIPPED = Registry({name: f"cardrules.games.{name}" for name in (*_FIRST, *LATER)})
