"""All that a project's own game may import. The rest of `cardrules` may change without notice."""

from cardrules.core.cards import DECK, Card, Pile, Rank, Suit
from cardrules.core.events import Changes, Event
from cardrules.core.fields import Field
from cardrules.core.game import Game, Refusal
from cardrules.core.notation import Move, Verb
from cardrules.core.position import HouseRules, Position, Spot, Zone
from cardrules.core.position_format import PileKey, PositionFormat
from cardrules.core.shuffle import shuffled
from cardrules.core.view import (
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
from cardrules.kit.areas import REST, Area
from cardrules.kit.turns import TurnGame, TurnPosition
from cardrules.referee.finding import Finding, ImpossibleTableError, line, refused, rule_line
from cardrules.referee.hearing import Hearing, Question, written
from cardrules.referee.inputs import Choice, Ranks

__all__ = [
    "DECK", "REST", "Area", "Box", "Button", "Card", "Carry", "Changes", "Choice", "Event", "Field",
    "Finding", "Game", "Gesture", "Hearing", "HouseRules", "ImpossibleTableError", "Layout", "Move",
    "Outcome", "Pick", "Pile", "PileKey", "Place", "Position", "PositionFormat", "Question", "Rank",
    "Ranks", "Refusal", "Sight", "Spot", "Suit", "Tap", "TurnGame", "TurnPosition", "Verb", "Zone",
    "line", "refused", "rule_line", "shuffled", "written",
]  # fmt: skip
