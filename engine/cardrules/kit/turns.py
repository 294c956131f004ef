"""The `Game` protocol, filled in for games in which the players take turns."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from itertools import combinations, permutations, product
from typing import Any, ClassVar

from cardrules.core.cards import Card, Pile
from cardrules.core.events import Changes
from cardrules.core.fields import Field
from cardrules.core.game import Game, Refusal
from cardrules.core.notation import Move, Verb
from cardrules.core.position import HouseRules, Position, Zone
from cardrules.core.position_format import PositionFormat
from cardrules.core.view import Button, Layout, Outcome, Sight
from cardrules.kit.areas import REST, Area
from cardrules.kit.seating import seating


@dataclass(frozen=True, kw_only=True)
class TurnPosition(Position):
    """Subclass it for more marks. Each needs a default: a flag, a number or a word."""

    house: Any
    turn: int | None = None
    """None once the game is over."""

    def marks(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.mark_defaults()}

    @classmethod
    def mark_defaults(cls) -> dict[str, object]:
        return {mark.name: mark.default for mark in fields(cls)[len(fields(Position)) :]}


class TurnGame(Game[TurnPosition]):
    """Seat 1 begins, a player with no move passes, and the first with no cards wins.

    A game declares `name`, `rules`, its areas and `verbs`, and writes `objection`, `carry_out`
    and `gestures`. It may override anything else.
    """

    seat_areas: ClassVar[Sequence[Area]] = ()
    table_areas: ClassVar[Sequence[Area]] = ()
    position_type: ClassVar[type[TurnPosition]] = TurnPosition
    ending_rule: ClassVar[str]
    """The rule that says when the game is over."""

    house_rules = HouseRules
    seat_counts = range(2, 3)
    event_kinds = ("played", "drew", "passed", "won", "blocked")
    outcome_keys = ("winner",)
    is_race = False
    setup_marks: ClassVar[Mapping[str, object]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "format" not in vars(cls):
            seat_keys = tuple(area.key for area in cls.seat_areas)
            table_keys = tuple(area.key for area in cls.table_areas)
            marks = tuple(cls.position_type.mark_defaults())
            cls.format = PositionFormat(seat_keys, table_keys, marks)
        for declaration, anchor in (("waiting_rule", "turns"), ("ending_rule", "win")):
            if hasattr(cls, "name") and not hasattr(cls, declaration):
                setattr(cls, declaration, f"{cls.name}.{anchor}")

    # The rules

    @abstractmethod
    def objection(self, position: TurnPosition, move: Move) -> Refusal | None:
        """What is wrong with a move that is made in turn, and with the player's own cards."""

    def check(self, position: TurnPosition, move: Move) -> Refusal | None:
        if position.turn is None:
            return Refusal(self.ending_rule, "game_over")
        if move.seat != position.turn:
            return Refusal(self.waiting_rule, "not_your_turn", {"seat": position.turn})
        held = self.playable(position, move.seat) if move.cards else ()
        for card in move.cards:
            if move.cards.count(card) > held.count(card):
                return Refusal(self.waiting_rule, "not_yours", {"card": card})
        return self.objection(position, move)

    def playable(self, position: TurnPosition, seat: int) -> Pile:
        """The cards that a move may name: those of the seat's own that it can see."""
        own = ((zone, pile) for zone, pile in position.piles.items() if zone.seat == seat)
        return tuple(
            card
            for zone, pile in own
            for card in pile[max(0, len(pile) - self.faces_shown(position, seat, zone)) :]
        )

    def candidates(self, position: TurnPosition, seat: int) -> Iterator[Move]:
        held = sorted(self.playable(position, seat))
        for name, verb in self.verbs.items():
            for cards, number in product(_selections(held, verb), _numbers(verb)):
                yield Move(seat, name, cards, number)

    def end_turn(self, table: Changes[TurnPosition], next_seat: int | None = None) -> None:
        """Close a move. The turn goes clockwise, or to `next_seat`, unless the game is over."""
        position = table.position
        if outcome := self.outcome(position):
            kind = "won" if outcome["winner"] else "blocked"
            table.record(kind, self.ending_rule, outcome["winner"])
            table.mark(turn=None)
            return
        for seat in _clockwise(position, next_seat or (table.before.turn or 0) + 1):
            if self.could_move(position, seat):
                table.mark(turn=seat)
                return
            table.record("passed", self.waiting_rule, seat)

    def could_move(self, position: TurnPosition, seat: int) -> bool:
        """Whether the seat would have a move, if it were its turn."""
        return self.can_move(replace(position, turn=seat), seat)

    def outcome(self, position: TurnPosition) -> Outcome | None:
        if winner := self.winner(position):
            return {"winner": winner}
        blocked = not any(self.could_move(position, seat) for seat in position.seats)
        return {"winner": None} if blocked else None

    def winner(self, position: TurnPosition) -> int | None:
        return next((seat for seat in position.seats if not position.cards_of(seat)), None)

    def is_stuck(self, position: TurnPosition, seat: int) -> bool:
        return False

    # The cards

    def setup(self, seats: int) -> Mapping[Zone, int]:
        owners = [
            *product(range(1, seats + 1), self.seat_areas),
            *product([None], self.table_areas),
        ]
        dealt = {zone: area.dealt for seat, area in owners for zone in area.zones(seat)}
        sharing = [zone for zone, count in dealt.items() if count == REST]
        left = len(self.deck(seats)) - sum(count for count in dealt.values() if count != REST)
        for index, zone in enumerate(sharing):
            dealt[zone] = len(range(index, left, len(sharing)))
        return {zone: count for zone, count in dealt.items() if count}

    def complete(self, piles: Position, source: Field) -> TurnPosition:
        defaults = self.position_type.mark_defaults()
        marks = {name: _read_mark(source[name], default) for name, default in defaults.items()}
        position = self.position_type(**vars(piles), **marks)
        if self.outcome(position):
            return replace(position, turn=None)
        if not (turn := source["turn"]).given:
            first = next(seat for seat in position.seats if self.could_move(position, seat))
            return replace(position, turn=first)
        if not self.could_move(position, turn.numbered("seat", len(position.seats))):
            raise turn.error("turn_without_move", value=turn.value)
        return position

    def faces_shown(self, position: TurnPosition, seat: int, zone: Zone) -> int:
        for area in self.seat_areas if zone.seat else self.table_areas:
            if area.kind == zone.kind:
                return area.faces_shown(len(position[zone]), zone.seat == seat)
        return 0

    # The table

    def layout(self, position: TurnPosition, seat: int, dealing: bool = False) -> Layout:
        has_buttons = any(isinstance(each, Button) for each in self.gestures(position, seat))
        return seating(self.seat_areas, self.table_areas, position, seat, has_buttons, dealing)

    def status(self, position: TurnPosition, seat: int) -> str | None:
        return "turn" if position.turn == seat else None

    def strategy(self, sight: Sight, legal: Sequence[Move]) -> Move | None:
        """Get rid of as many cards as possible, and the lowest first."""
        return min(legal, key=lambda move: (-len(move.cards), [card.rank for card in move.cards]))


def _clockwise(position: Position, first: int) -> list[int]:
    return [*position.seats[first - 1 :], *position.seats[: first - 1]]


def _selections(held: Sequence[Card], verb: Verb) -> list[Pile]:
    """Each way to name the verb's cards. Any extra ones are of one rank, as on the table."""
    found = list(permutations(held, verb.cards))
    if verb.more_cards:
        for rank in sorted({card.rank for card in held}):
            alike = [card for card in held if card.rank == rank]
            for size in range(verb.cards + 1, len(alike) + 1):
                found += combinations(alike, size)
    return list(dict.fromkeys(found))


def _numbers(verb: Verb) -> list[int | None]:
    without = [None] if verb.number_optional or not verb.number else []
    return [*without, *range(1, (verb.most or 0) + 1)]


def _read_mark(field: Field, default: object) -> Any:
    if not field.given:
        return default
    if isinstance(default, bool):
        return field.flag()
    return field.text() if isinstance(default, str) else field.integer()
