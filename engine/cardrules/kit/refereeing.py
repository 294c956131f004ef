"""The part of the kit that a game's questions for the referee are written with."""

from cardrules.kit.race_questions import RaceQuestions
from cardrules.referee.finding import Finding, ImpossibleTableError, Line, line, refused, rule_line
from cardrules.referee.hearing import Hearing, Question, written
from cardrules.referee.inputs import Cards, Choice, Ranks

__all__ = [
    "Cards", "Choice", "Finding", "Hearing", "ImpossibleTableError", "Line", "Question",
    "RaceQuestions", "Ranks", "line", "refused", "rule_line", "written",
]  # fmt: skip
