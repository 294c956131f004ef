"""All that a game may import, ours too. The rest of `cardrules` may change without notice."""

from importlib import import_module
from typing import TYPE_CHECKING

from cardrules.core.cards import DECK, JOKER, Card, Pile, Rank, Suit, by_suit
from cardrules.core.events import Changes, Event
from cardrules.core.fields import Field
from cardrules.core.game import Accepted, Game, Refusal
from cardrules.core.house_rules import HouseRules, one_of, power
from cardrules.core.notation import Move, Verb
from cardrules.core.position import Position, Spot, Zone
from cardrules.core.position_format import PileKey, PositionFormat
from cardrules.core.shuffle import shuffled
from cardrules.core.values import Seat
from cardrules.core.view import (
    CARD_HEIGHT,
    Box,
    Button,
    Carry,
    Gesture,
    Layout,
    Outcome,
    Pick,
    Place,
    Sight,
    Tap,
)
from cardrules.kit import racing
from cardrules.kit.areas import REST, TRICK, Area
from cardrules.kit.race import RaceGame, RacePosition
from cardrules.kit.turns import TurnGame, TurnPosition

if TYPE_CHECKING:
    from cardrules.kit.refereeing import (
        Cards,
        Choice,
        Finding,
        Hearing,
        ImpossibleTableError,
        Line,
        Question,
        RaceQuestions,
        Ranks,
        line,
        refused,
        rule_line,
        written,
    )  # fmt: skip
else:

    def __getattr__(name: str) -> object:
        """The referee's names come when they are asked for, so that a lesson starts sooner."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.refereeing"), name)


__all__ = [
    "CARD_HEIGHT", "DECK", "JOKER", "REST", "TRICK", "Accepted", "Area", "Box", "Button", "Card",
    "Cards", "Carry", "Changes", "Choice", "Event", "Field", "Finding", "Game", "Gesture",
    "Hearing", "HouseRules", "ImpossibleTableError", "Layout", "Line", "Move", "Outcome", "Pick",
    "Pile", "PileKey", "Place", "Position", "PositionFormat", "Question", "RaceGame",
    "RacePosition", "RaceQuestions", "Rank", "Ranks", "Refusal", "Seat", "Sight", "Spot", "Suit",
    "Tap", "TurnGame", "TurnPosition", "Verb", "Zone", "by_suit", "line", "one_of", "power",
    "racing", "refused", "rule_line", "shuffled", "written",
]  # fmt: skip
