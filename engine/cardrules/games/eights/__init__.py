"""Vri åtter, or Crazy Eights: follow the suit or the rank, and let an eight change the suit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from cardrules.games.eights import effects, legality, strategy
from cardrules.games.eights.position import (
    HAND,
    PILE,
    STOCK,
    EightsHouseRules,
    EightsPosition,
    points,
)
from cardrules.kit import (
    REST,
    Area,
    Button,
    Carry,
    Changes,
    Event,
    Field,
    Gesture,
    Move,
    Outcome,
    Position,
    Rank,
    Suit,
    Tap,
    TurnGame,
    Verb,
    Zone,
    by_suit,
)

_FEW_CARDS = 4


class Eights(TurnGame[EightsPosition]):
    name = "eights"
    rules = (
        "eights.setup",
        "eights.turns",
        "eights.own-cards",
        "eights.match",
        "eights.eight",
        "eights.draw",
        "eights.pass",
        "eights.reshuffle",
        "eights.several",
        "eights.last-card",
        "eights.win",
        "eights.points",
    )
    own_cards_rule = "eights.own-cards"
    house_rules = EightsHouseRules
    seat_counts = range(2, 6)
    seat_areas = (HAND,)
    table_areas = (Area("stock", dealt=REST), Area("pile", dealt=1, faces="top"))
    optional_rules: ClassVar[Mapping[str, str]] = {
        "eights.several": "several",
        "eights.last-card": "finish_on_eight",
    }
    position_type = EightsPosition
    verbs: ClassVar[Mapping[str, Verb]] = {
        "play": Verb(
            "play CARD... [SUIT]",
            cards=1,
            more_cards=True,
            choices=tuple(Suit),
            choice_optional=True,
            order_matters=True,
        ),
        "draw": Verb("draw"),
        "pass": Verb("pass"),
    }
    event_kinds = ("played", "named", "drew", "shuffled", "passed", "won", "blocked")
    event_facts: ClassVar[Mapping[str, Any]] = {"suit": Suit}
    public_facts = ("suit", "drawn")
    remembers_moves = True
    outcome_keys = ("winner", "scores")
    match_target = 100
    lowest_wins = True
    lead_moves_on = True

    objection = staticmethod(legality.objection)
    hand_order = staticmethod(by_suit)
    gentle_strategy = staticmethod(strategy.gentle)
    strategy = staticmethod(strategy.sharp)

    def complete(self, piles: Position, source: Field) -> EightsPosition:
        if not piles[PILE]:
            raise source["pile"].error("empty_pile")
        if source["suit"].given and piles[PILE][-1].rank != Rank.EIGHT:
            raise source["suit"].error("suit_without_eight", top=piles[PILE][-1])
        if sum(not piles[HAND.of(seat)] for seat in piles.seats) > 1:
            raise source["players"].error("two_without_cards")
        if source["drawn"].given:
            source["drawn"].at_least(0)
        return super().complete(piles, source)

    def choices_for(self, position: EightsPosition, move: Move) -> Iterable[Suit]:
        return Suit if move.cards[0].rank == Rank.EIGHT else ()

    def carry_out(self, table: Changes[EightsPosition], move: Move) -> None:
        effects.carry_out(table, move)
        # A draw keeps the turn, but the last card that can be drawn may leave everyone stuck.
        self.end_turn(table, next_seat=move.seat if move.verb == "draw" else None)

    def could_move(self, position: EightsPosition, seat: int) -> bool:
        return True  # Whoever can neither play nor draw, passes.

    def outcome(self, position: EightsPosition) -> Outcome | None:
        winner = self.winner(position)
        return self.ended(position, winner) if winner or position.is_blocked else None

    def seat_scores(self, position: EightsPosition) -> Sequence[int]:
        return [sum(map(points, position[HAND.of(seat)])) for seat in position.seats]

    def is_progress(self, event: Event) -> bool:
        """With nearly all the cards in the hands, the last few can go round for ever."""
        spots = (spot for each in event.transfers for spot in (each.source, each.target))
        return any(not spot.zone.seat and spot.index >= _FEW_CARDS for spot in spots)

    def faces_shown(self, position: EightsPosition, seat: int, zone: Zone) -> int:
        if zone == PILE and position.house.several and position[PILE]:
            # Cards that were played together are left fanned.
            *under, top = position[PILE]
            others = (depth for depth, card in enumerate(under[::-1], 1) if card.rank != top.rank)
            return next(others, len(under) + 1)
        return super().faces_shown(position, seat, zone)

    def gestures(self, position: EightsPosition, seat: int) -> Iterator[Gesture]:
        yield Carry(HAND.of(seat), PILE, "play {cards}", several=position.house.several)
        yield Tap(STOCK, "draw")
        yield Button("pass")


GAME = Eights()
