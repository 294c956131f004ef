"""Stress, also called Speed: two players race to shed their cards on two centre piles."""

from collections.abc import Mapping
from typing import ClassVar

from cardrules.games.speed import effects, legality, position, strategy, table
from cardrules.kit import RaceGame, Verb


class Speed(RaceGame[position.SpeedPosition]):
    name = "speed"
    rules = (
        "speed.setup",
        "speed.start",
        "speed.no-turns",
        "speed.own-cards",
        "speed.one-rank",
        "speed.ace",
        "speed.same-rank",
        "speed.refill",
        "speed.stall",
        "speed.reshuffle",
        "speed.blocked",
        "speed.win",
        "speed.points",
        "speed.call",
    )
    house_rules = position.SpeedHouseRules
    optional_rules: ClassVar[Mapping[str, str]] = {"speed.call": "victory_call"}
    format = position.FORMAT
    position_type = position.SpeedPosition
    verbs: ClassVar[Mapping[str, Verb]] = {
        "play": Verb("play CARD PILE", cards=1, number="pile", most=2),
        "draw": Verb("draw"),
        "flip": Verb("flip"),
        "call": Verb("call"),
    }
    event_kinds = ("played", "drew", "turned", "shuffled", "called", "won", "blocked")
    outcome_keys = ("winner", "points")
    refill_verb = "draw"
    setup_marks: ClassVar[Mapping[str, object]] = {"started": False}

    setup = staticmethod(position.setup)
    complete = staticmethod(position.complete)
    outcome = staticmethod(position.outcome)
    is_stuck = staticmethod(position.is_stuck)
    faces_shown = staticmethod(position.faces_shown)
    starting_move = staticmethod(legality.starting_move)
    candidates = staticmethod(legality.candidates)
    check = staticmethod(legality.check)
    carry_out = staticmethod(effects.carry_out)
    layout = staticmethod(table.layout)
    gestures = staticmethod(table.gestures)
    gentle_strategy = staticmethod(strategy.gentle)
    strategy = staticmethod(strategy.sharp)


GAME = Speed()
