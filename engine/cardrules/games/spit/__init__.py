"""Spit: two players race to clear a layout of five piles, round after round."""

from collections.abc import Mapping
from typing import ClassVar

from cardrules.games.spit import effects, legality, position, strategy, table
from cardrules.games.spit.position import SpitPosition
from cardrules.kit import (
    DECK,
    HouseRules,
    Move,
    Outcome,
    RaceGame,
    Verb,
    shuffled,
)


class Spit(RaceGame[SpitPosition]):
    name = "spit"
    rules = (
        "spit.setup",
        "spit.start",
        "spit.own-cards",
        "spit.one-rank",
        "spit.spaces",
        "spit.stack",
        "spit.stall",
        "spit.last-reserve",
        "spit.slap",
        "spit.few-cards",
        "spit.win",
    )
    house_rules = position.SpitHouseRules
    optional_rules: ClassVar[Mapping[str, str]] = {"spit.stack": "stack_ranks"}
    format = position.FORMAT
    position_type = position.SpitPosition
    verbs: ClassVar[Mapping[str, Verb]] = {
        "play": Verb("play CARD PILE", cards=1, number="pile", most=2),
        "shift": Verb("shift CARD SLOT", cards=1, number="slot", most=len(position.SLOTS)),
        "flip": Verb("flip [PILE]", number="pile", most=2, number_optional=True),
        "claim": Verb("claim PILE", number="pile", most=2),
    }
    event_kinds = (
        "played",
        "shifted",
        "uncovered",
        "turned",
        "round_ended",
        "claimed",
        "laid_out",
        "won",
        "blocked",
    )
    setup_marks: ClassVar[Mapping[str, object]] = {"started": False}

    setup = staticmethod(position.setup)
    complete = staticmethod(position.complete)
    outcome = staticmethod(position.outcome)
    is_stuck = staticmethod(position.is_stuck)
    faces_shown = staticmethod(position.faces_shown)
    starting_move = staticmethod(legality.starting_move)
    candidates = staticmethod(legality.candidates)
    can_move = staticmethod(legality.can_move)
    check = staticmethod(legality.check)
    carry_out = staticmethod(effects.carry_out)
    layout = staticmethod(table.layout)
    gestures = staticmethod(table.gestures)
    status = staticmethod(table.status)
    gentle_strategy = staticmethod(strategy.gentle)
    strategy = staticmethod(strategy.sharp)

    def deal(self, seats: int, seed: int, house: HouseRules) -> SpitPosition:
        # Each player lays out their own half in rows, not pile by pile as fillers are dealt.
        pack, half = shuffled(DECK, seed), len(DECK) // 2
        piles = position.laid_out(1, pack[half:]) | position.laid_out(2, pack[:half])
        return super().deal(seats, seed, house).with_piles(piles)

    def first_game_outcome(self, before: SpitPosition, move: Move) -> Outcome | None:
        """One round, which ends with the slap and is won by an empty layout."""
        if move.verb != "claim":
            return None
        return {"winner": next((s for s in before.seats if not before.layout_size(s)), None)}


GAME = Spit()
