"""Vändtia: two to ten players take turns to shed hand, open cards and hidden cards."""

from collections.abc import Mapping
from typing import ClassVar

from cardrules.games.vandtia import effects, legality, position, reading, strategy, table
from cardrules.games.vandtia.house_rules import VandtiaHouseRules
from cardrules.games.vandtia.position import VandtiaPosition
from cardrules.kit import Game, Sight, Verb


class Vandtia(Game[VandtiaPosition]):
    name = "vandtia"
    rules = (
        "vandtia.setup",
        "vandtia.swap",
        "vandtia.start",
        "vandtia.turns",
        "vandtia.own-cards",
        "vandtia.equal-or-higher",
        "vandtia.ace",
        "vandtia.several",
        "vandtia.refill",
        "vandtia.chance",
        "vandtia.pick-up",
        "vandtia.two",
        "vandtia.ten",
        "vandtia.four-of-a-kind",
        "vandtia.seven",
        "vandtia.lower",
        "vandtia.see-through",
        "vandtia.skip",
        "vandtia.reverse",
        "vandtia.joker",
        "vandtia.open-cards",
        "vandtia.hidden-cards",
        "vandtia.last-card",
        "vandtia.blocked",
        "vandtia.win",
    )
    house_rules = VandtiaHouseRules
    optional_rules: ClassVar[Mapping[str, str]] = {
        "vandtia.seven": "sevens_reset",
        "vandtia.lower": "lower",
        "vandtia.see-through": "see_through",
        "vandtia.skip": "skip",
        "vandtia.reverse": "reverse",
        "vandtia.joker": "jokers",
    }
    seat_counts = range(2, 11)
    format = reading.FORMAT
    verbs: ClassVar[Mapping[str, Verb]] = {
        "swap": Verb("swap HAND_CARD OPEN_CARD", cards=2),
        "ready": Verb("ready"),
        "play": Verb("play CARD...", cards=1, more_cards=True),
        "chance": Verb("chance"),
        "blind": Verb("blind N", number="card"),
        "pickup": Verb("pickup"),
    }
    event_kinds = (
        "swapped",
        "readied",
        "began",
        "played",
        "turned",
        "burned",
        "drew",
        "picked_up",
        "passed",
        "kept_turn",
        "skipped",
        "reversed",
        "went_out",
        "won",
        "lost",
        "blocked",
    )
    outcome_keys = ("winner", "loser")
    is_race = False
    waiting_rule = "vandtia.turns"
    setup_marks: ClassVar[Mapping[str, object]] = {"turn": position.SWAP}
    public_facts = ("clockwise",)

    deck = deck_under = staticmethod(position.deck)
    setup = setup_under = staticmethod(position.setup)
    complete = staticmethod(reading.complete)
    outcome = staticmethod(position.outcome)
    leader = staticmethod(position.leader)
    faces_shown = staticmethod(position.faces_shown)
    is_stuck = staticmethod(legality.is_stuck)
    candidates = staticmethod(legality.candidates)
    check = staticmethod(legality.check)
    carry_out = staticmethod(effects.carry_out)
    is_progress = staticmethod(effects.is_progress)
    layout = staticmethod(table.layout)
    gestures = staticmethod(table.gestures)
    preparing_rule = staticmethod(table.preparing_rule)
    status = staticmethod(table.status)
    gentle_strategy = staticmethod(strategy.gentle)
    strategy = staticmethod(strategy.sharp)

    def sight(self, position: VandtiaPosition, seat: int) -> Sight:
        return super().sight(position, seat)._replace(facts=table.shown_facts(position))


GAME = Vandtia()
