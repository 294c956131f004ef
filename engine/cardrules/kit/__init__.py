"""All that a game may import, ours too. The rest of `cardrules` may change without notice."""

from cardrules.core.cards import DECK, JOKER, Card, Pile, Rank, Suit, by_suit
from cardrules.core.events import Changes, Event
from cardrules.core.fields import Field
from cardrules.core.game import Accepted, Game, Refusal
from cardrules.core.house_rules import HouseRules, one_of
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
from cardrules.kit.race_questions import RaceQuestions
from cardrules.kit.turns import TurnGame, TurnPosition
from cardrules.referee.finding import Finding, ImpossibleTableError, Line, line, refused, rule_line
from cardrules.referee.hearing import Hearing, Question, written
from cardrules.referee.inputs import Cards, Choice, Ranks

__all__ = [
    "CARD_HEIGHT", "DECK", "JOKER", "REST", "TRICK", "Accepted", "Area", "Box", "Button", "Card",
    "Cards", "Carry", "Changes", "Choice", "Event", "Field", "Finding", "Game", "Gesture",
    "Hearing", "HouseRules", "ImpossibleTableError", "Layout", "Line", "Move", "Outcome", "Pick",
    "Pile", "PileKey", "Place", "Position", "PositionFormat", "Question", "RaceGame",
    "RacePosition", "RaceQuestions", "Rank", "Ranks", "Refusal", "Seat", "Sight", "Spot", "Suit",
    "Tap", "TurnGame", "TurnPosition", "Verb", "Zone", "by_suit", "line", "one_of", "racing",
    "refused", "rule_line", "shuffled", "written",
]  # fmt: skip
