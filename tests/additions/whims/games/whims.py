"""A game with a little of all that the kit has besides cards."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from cardrules.kit import (
    DECK,
    JOKER,
    REST,
    Area,
    Button,
    Carry,
    HouseRules,
    Rank,
    Refusal,
    Seat,
    Tap,
    TurnGame,
    TurnPosition,
    Verb,
    Zone,
    one_of,
)

HAND = Area("hand", dealt=4, faces="owner")
STOCK, PILE, BIN = Zone("stock"), Zone("pile"), Zone("bin")
SHORT = tuple(card for card in DECK if card.rank >= Rank.SEVEN)


@dataclass(frozen=True)
class WhimsRules(HouseRules):
    jokers: int = one_of(0, 2, 4, default=2)
    reverse: Rank = one_of(False, Rank.NINE, Rank.QUEEN, Rank.JOKER, default=Rank.QUEEN)


@dataclass(frozen=True, kw_only=True)
class WhimsPosition(TurnPosition):
    clockwise: bool = True
    wish: Literal["high", "low"] | None = None
    nudged: Seat | None = None
    nudges: tuple[int, ...] = (0, 0, 0)


class Whims(TurnGame):
    name = "whims"
    rules = ("whims.turns", "whims.wish", "whims.win")
    house_rules = WhimsRules
    position_type = WhimsPosition
    seat_counts = range(3, 4)
    seat_areas = (HAND,)
    table_areas = (Area("stock", dealt=REST), Area("pile", dealt=1, faces="top"), Area("bin"))
    verbs: ClassVar = {
        "play": Verb("play CARD [WISH]", cards=1, choices=("high", "low"), choice_optional=True),
        "bin": Verb("bin CARD", cards=1),
        "draw": Verb("draw"),
        "nudge": Verb("nudge SEAT", number="seat", most=3),
        "wish": Verb("wish WISH", choices=("high", "low")),
    }
    event_kinds = ("played", "binned", "drew", "nudged", "wished", "passed", "won", "blocked")
    event_facts: ClassVar = {"whom": Seat, "wish": Literal["high", "low"]}
    public_facts = ("clockwise", "wish", "nudged", "nudges")
    remembers_moves = True
    outcome_keys = ("winner", "scores")

    def deck(self, seats):
        return (*SHORT, JOKER, JOKER)

    def deck_under(self, seats, house):
        return (*SHORT, *[JOKER] * house.jokers)

    def hand_order(self, card):
        return 15 if card.rank == Rank.TEN else card.rank, card.suit

    def seat_scores(self, position):
        return [4 - len(position.cards_of(seat)) for seat in position.seats]

    def choices_for(self, position, move):
        return ("high", "low") if move.cards in ((), (JOKER,)) else ()

    def objection(self, position, move):
        if move.verb == "play":
            [card], wish = move.cards, position.wish
            if (card == JOKER) != bool(move.choice):
                return Refusal("whims.wish", "only_jokers")
            if wish and card != JOKER and (card.rank > Rank.TEN) != (wish == "high"):
                fits = tuple(rank for rank in Rank if (rank > Rank.TEN) == (wish == "high"))
                return Refusal("whims.wish", "not_wished", {"card": card}, (*fits, Rank.JOKER))
        if move.verb == "draw" and not position[STOCK]:
            return Refusal("whims.turns", "no_stock")
        return None

    def carry_out(self, table, move):
        hand, now = HAND.of(move.seat), table.before
        if move.cards:
            kind, to = ("played", PILE) if move.verb == "play" else ("binned", BIN)
            table.record(kind, "whims.turns", move.seat, [(*table.find(move.cards, hand), to)])
            turns = to == PILE and move.cards[0].rank == now.house.reverse
            table.mark(wish=None, clockwise=now.clockwise != turns)
        if move.verb == "draw":
            table.record("drew", "whims.turns", move.seat, [(table.top(STOCK), hand)])
        if move.verb == "nudge":
            table.record("nudged", "whims.turns", move.seat, whom=Seat(move.number))
            counts = (count + (seat == move.number) for seat, count in enumerate(now.nudges, 1))
            table.mark(nudged=move.number, nudges=tuple(counts))
        if move.choice:
            table.record("wished", "whims.wish", move.seat, wish=move.choice)
            table.mark(wish=move.choice)
        self.end_turn(table)

    def gestures(self, position, seat):
        yield Carry(HAND.of(seat), PILE, "play {cards}")
        yield Carry(HAND.of(seat), BIN, "bin {cards}")
        yield Tap(STOCK, "draw")
        yield from (Button(f"nudge {each}") for each in position.seats)
        yield Button("wish")


GAME = Whims()
