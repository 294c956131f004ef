"""One question page, in all its languages."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardrules.core.house_rules import Setting
from kortskole.project.pages.names import QUESTIONS


@dataclass(frozen=True)
class FaqEntry:
    slug: str
    game: str
    rule: str
    title: Mapping[str, str]
    """By language."""
    answer: Mapping[str, str]
    """By language, under the usual rules."""
    scenario_ids: tuple[str, ...]
    verdict: bool | None
    """None unless it is a yes or no."""
    settings: tuple[Setting, ...]
    """The unusual settings of house rules that bear on the answer."""
    variants: Mapping[tuple[Setting, ...], bool | None]
    """Each selection of those that changes the answer, and the verdict then."""
    ignored: tuple[Setting, ...]
    """Those that change the fate of the proof's cards, but not the answer."""
    first: bool
    """Whether it heads its game's questions."""

    @property
    def switches(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.switch for each in self.settings))

    @property
    def address(self) -> str:
        """Relative to a language's home page."""
        return f"{QUESTIONS}/{self.slug}/"
