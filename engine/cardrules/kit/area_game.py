"""What follows from a game's areas, verbs and marks, whether it has turns or not."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import combinations, permutations, product
from typing import Any, ClassVar, TypeVar

from cardrules.core.cards import Card, Pile
from cardrules.core.events import Changes
from cardrules.core.fields import Field
from cardrules.core.game import Game, Refusal
from cardrules.core.house_rules import HouseRules
from cardrules.core.marks import mark_kinds
from cardrules.core.notation import Move, Verb
from cardrules.core.position import Position, Zone
from cardrules.core.position_format import PositionFormat
from cardrules.core.view import Button, Layout, Outcome, Sight
from cardrules.kit.areas import REST, Area
from cardrules.kit.seating import Furniture, seating
from cardrules.kit.trick_seating import MOST_SEATS, trick_seating


@dataclass(frozen=True, kw_only=True)
class MarkedPosition(Position):
    """Each further field is a mark, with a type and a default."""

    house: Any

    def marks(self) -> dict[str, object]:
        kinds = mark_kinds(type(self)).items()
        return {name: kind.write(getattr(self, name)) for name, kind in kinds}

    @classmethod
    def mark_defaults(cls) -> dict[str, object]:
        return {mark.name: mark.default for mark in fields(cls)[len(fields(Position)) :]}


M = TypeVar("M", bound=MarkedPosition)


class AreaGame(Game[M]):
    seat_areas: ClassVar[Sequence[Area]] = ()
    table_areas: ClassVar[Sequence[Area]] = ()
    position_type: ClassVar[Any]
    ending_rule: ClassVar[str]
    """The rule that says when the game is over."""
    own_cards_rule: ClassVar[str | None] = None
    """The rule that refuses another's card, if it is not the `waiting_rule`."""

    house_rules = HouseRules
    seat_counts = range(2, 3)
    outcome_keys: ClassVar[tuple[str, ...]] = ("winner",)
    setup_marks: ClassVar[Mapping[str, object]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "format" not in vars(cls):
            seat_keys = tuple(area.key for area in cls.seat_areas)
            table_keys = tuple(area.key for area in cls.table_areas)
            marks = tuple(cls.position_type.mark_defaults())
            cls.format = PositionFormat(seat_keys, table_keys, marks)
        waiting = "stall" if cls.is_race else "turns"
        for declaration, anchor in (("waiting_rule", waiting), ("ending_rule", "win")):
            if hasattr(cls, "name") and not hasattr(cls, declaration):
                setattr(cls, declaration, f"{cls.name}.{anchor}")

    # The rules

    def playable(self, position: M, seat: int) -> Pile:
        """The cards that a move may name: those of the seat's own that it can see."""
        own = ((zone, pile) for zone, pile in position.piles.items() if zone.seat == seat)
        return tuple(
            card
            for zone, pile in own
            for card in pile[max(0, len(pile) - self.faces_shown(position, seat, zone)) :]
        )

    def candidates(self, position: M, seat: int) -> Iterator[Move]:
        held = sorted(self.playable(position, seat))
        for name, verb in self.verbs.items():
            for cards, number in product(_selections(held, verb), _numbers(verb)):
                move = Move(seat, name, cards, number)
                choices = [*self.choices_for(position, move)] if verb.choices else ()
                if not choices and (verb.choice_optional or not verb.choices):
                    yield move
                yield from (move._replace(choice=choice) for choice in choices)

    def winner(self, position: M) -> int | None:
        return next((seat for seat in position.seats if not position.cards_of(seat)), None)

    def seat_scores(self, position: M) -> Sequence[int]:
        """With `scores` among the `outcome_keys`: what each seat gets for a deal that is over."""
        return [len(position.cards_of(seat)) for seat in position.seats]

    def ended(self, position: M, winner: int | None) -> Outcome:
        """The outcome of a game that this seat has won, or that is drawn."""
        if "scores" in self.outcome_keys:
            return {"winner": winner, "scores": tuple(self.seat_scores(position))}
        return {"winner": winner}

    def _foreign_card(self, position: M, move: Move) -> Refusal | None:
        held = self.playable(position, move.seat) if move.cards else ()
        for card in move.cards:
            if move.cards.count(card) > held.count(card):
                rule = self.own_cards_rule or self.waiting_rule
                return Refusal(rule, "not_yours", {"card": card})
        return None

    def _record_the_end(self, table: Changes[M]) -> bool:
        """Whether the game is over."""
        if outcome := self.outcome(table.position):
            kind = "won" if outcome["winner"] else "blocked"
            table.record(kind, self.ending_rule, outcome["winner"])
        return bool(outcome)

    # The cards

    def setup(self, seats: int) -> Mapping[Zone, int]:
        return self._shared_out(seats, len(self.deck(seats)))

    def setup_under(self, seats: int, house: HouseRules) -> Mapping[Zone, int]:
        cards = len(self.deck_under(seats, house))
        is_usual = cards == len(self.deck(seats))
        return self.setup(seats) if is_usual else self._shared_out(seats, cards)

    def _shared_out(self, seats: int, cards: int) -> Mapping[Zone, int]:
        owners = [
            *product(range(1, seats + 1), self.seat_areas),
            *product([None], self.table_areas),
        ]
        dealt = {zone: area.dealt for seat, area in owners for zone in area.zones(seat)}
        sharing = [zone for zone, count in dealt.items() if count == REST]
        left = cards - sum(count for count in dealt.values() if count != REST)
        for index, zone in enumerate(sharing):
            dealt[zone] = len(range(index, left, len(sharing)))
        return {zone: count for zone, count in dealt.items() if count}

    def complete(self, piles: Position, source: Field) -> M:
        marks = {
            name: kind.read(source[name], len(piles.seats))
            for name, kind in mark_kinds(self.position_type).items()
            if source[name].given
        }
        for name in self.public_facts:
            found, wanted = len(source[name].names()), len(piles.seats)
            if mark_kinds(self.position_type)[name].is_for_each_seat and found not in (0, wanted):
                raise source[name].error("not_for_each_seat", key=name, found=found, wanted=wanted)
        position: M = self.position_type(**vars(piles), **marks)
        return position

    def faces_shown(self, position: M, seat: int, zone: Zone) -> int:
        for area in self.seat_areas if zone.seat else (*self.table_areas, *self.seat_areas):
            if area.kind == zone.kind:
                return area.faces_shown(len(position[zone]), zone.seat == seat)
        return 0

    # The table

    def layout(self, position: M, seat: int, dealing: bool = False) -> Layout:
        buttons = sum(isinstance(each, Button) for each in self.gestures(position, seat))
        kinds = mark_kinds(type(position))
        by_seat = [kinds[name].is_for_each_seat for name in self.public_facts]
        areas = self.seat_areas
        furniture = Furniture(areas, self.table_areas, buttons, not all(by_seat), any(by_seat))
        is_round = any(area.in_trick for area in areas) and len(position.seats) <= MOST_SEATS
        return (trick_seating if is_round else seating)(furniture, position, seat, dealing)

    def strategy(self, sight: Sight, legal: Sequence[Move]) -> Move | None:
        """Get rid of as many cards as possible, and the lowest first."""
        return min(legal, key=lambda move: (-len(move.cards), [card.rank for card in move.cards]))


def _selections(held: Sequence[Card], verb: Verb) -> list[Pile]:
    """Each way to name the verb's cards. Any extra ones are of one rank, as on the table."""
    found = list(permutations(held, verb.cards))
    if verb.more_cards:
        for rank in sorted({card.rank for card in held}):
            alike = [card for card in held if card.rank == rank]
            for size in range(verb.cards + 1, len(alike) + 1):
                found += (permutations if verb.order_matters else combinations)(alike, size)
    return list(dict.fromkeys(found))


def _numbers(verb: Verb) -> list[int | None]:
    without = [None] if verb.number_optional or not verb.number else []
    return [*without, *range(1, (verb.most or 0) + 1)]
