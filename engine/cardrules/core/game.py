"""The protocol that every game follows."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, NamedTuple

from cardrules.core.cards import DECK, Pile, Rank
from cardrules.core.events import Changes, Event, P
from cardrules.core.fields import Field
from cardrules.core.notation import Move, Verb, read_move
from cardrules.core.position import HouseRules, Position, Zone
from cardrules.core.position_format import PositionFormat, read_piles
from cardrules.core.view import Gesture, Layout, Outcome, Sight, View


class Refusal(NamedTuple):
    """Why a well-formed move is against the rules."""

    rule: str
    reason: str
    """The catalogues word it, under `refusals.<reason>`."""
    facts: Mapping[str, object] = {}
    fits: tuple[Rank, ...] = ()
    """The ranks that would have fitted."""
    allowed_by: tuple[str, ...] = ()
    """The house rules which, turned the other way, would each have allowed the move."""


class Accepted(NamedTuple, Generic[P]):
    position: P
    events: tuple[Event, ...]


class Game(ABC, Generic[P]):
    """A game declares the first two groups below, and gets the third for free."""

    name: ClassVar[str]
    rules: ClassVar[tuple[str, ...]]
    """Every rule's id, in the order of the rule book."""
    house_rules: ClassVar[type[HouseRules]]
    seat_counts: ClassVar[range]
    format: ClassVar[PositionFormat]
    verbs: ClassVar[Mapping[str, Verb]]
    event_kinds: ClassVar[tuple[str, ...]]
    outcome_keys: ClassVar[tuple[str, ...]]
    is_race: ClassVar[bool]
    """Whether all play at once. With no clock, the others then move only when the reader waits."""
    waiting_rule: ClassVar[str]
    """The rule that tells a player with no move to wait."""
    refill_verb: ClassVar[str | None] = None
    """A move that needs no thought, which a whole game can make for the player."""
    setup_marks: ClassVar[Mapping[str, object]]
    """The marks of a position that has just been dealt."""

    # The rules

    def deck(self, seats: int) -> Pile:
        return DECK

    @abstractmethod
    def setup(self, seats: int) -> Mapping[Zone, int]:
        """How many cards each zone is dealt."""

    @abstractmethod
    def complete(self, piles: Position, source: Field) -> P:
        """Add the game's marks from `source`. Raises InputError for an impossible position."""

    @abstractmethod
    def candidates(self, position: P, seat: int) -> Iterable[Move]:
        """Moves worth checking: every legal one once, and any others."""

    @abstractmethod
    def check(self, position: P, move: Move) -> Refusal | None:
        """The one place where legality is decided."""

    @abstractmethod
    def carry_out(self, table: Changes[P], move: Move) -> None:
        """Record all that follows from a move which has passed `check`."""

    @abstractmethod
    def outcome(self, position: P) -> Outcome | None: ...

    @abstractmethod
    def is_stuck(self, position: P, seat: int) -> bool: ...

    @abstractmethod
    def faces_shown(self, position: P, seat: int, zone: Zone) -> int:
        """How many cards of the zone, counted from the top, this seat may see."""

    # The table

    @abstractmethod
    def layout(self, position: P, seat: int, dealing: bool = False) -> Layout: ...

    @abstractmethod
    def gestures(self, position: P, seat: int) -> Iterable[Gesture]: ...

    @abstractmethod
    def strategy(self, sight: Sight, legal: Sequence[Move]) -> Move | None:
        """The computer player's choice among its own legal moves. None if it would rather wait."""

    def gentle_strategy(self, sight: Sight, legal: Sequence[Move]) -> Move | None:
        """A weaker player, for beginners to beat."""
        return self.strategy(sight, legal)

    def is_progress(self, event: Event) -> bool:
        """Whether the game has come nearer its end. A long time without is agreed a draw."""
        return event.kind == "played"

    def leader(self, position: P) -> int | None:
        """A player who has won already, in a game that the others play on."""
        return None

    def starting_move(self, position: P) -> Move | None:
        """The move that sets a race off after its countdown, if the position is waiting for it."""
        return None

    def preparing_rule(self, position: P, seat: int) -> str | None:
        """The rule that tells a player what to do before play can begin, while that is undone."""
        return None

    def first_game_outcome(self, before: P, move: Move) -> Outcome | None:
        """For a game too long to be a beginner's first: how this accepted move ends that one."""
        return None

    def status(self, position: P, seat: int) -> str | None:
        return "stuck" if self.is_stuck(position, seat) else None

    # What follows from them

    def read_house_rules(self, source: Field) -> HouseRules:
        defaults = self.house_rules().switches()
        source.only(defaults, "unknown_house_rule")
        return self.house_rules(**{name: source[name].flag(on) for name, on in defaults.items()})

    def read_position(self, source: Field, house: HouseRules, fill: bool = False) -> P:
        """A written position. With `fill`, omitted zones are dealt as at a real table."""
        fields = self.format.pile_fields(source)
        if (seats := len(source["players"].items())) not in self.seat_counts:
            least, most = self.seat_counts[0], self.seat_counts[-1]
            code = "seat_count" if least == most else "seat_range"
            raise source["players"].error(code, found=seats, least=least, most=most)
        seed = source["seed"].optional(Field.integer) or 0
        piles = read_piles(fields, self.deck(seats), seed, self.setup(seats) if fill else {})
        bare = Position(piles=piles, seats=range(1, seats + 1), house=house, seed=seed)
        return self.complete(bare, source)

    def write_position(self, position: P) -> dict[str, object]:
        return self.format.write(position)

    def read_move(self, source: Field, position: P, seat: int | None = None) -> Move:
        return read_move(source, self.verbs, len(position.seats), seat)

    def deal(self, seats: int, seed: int, house: HouseRules) -> P:
        source = Field({"players": [{}] * seats, "seed": seed, **self.setup_marks})
        return replace(self.read_position(source, house, fill=True), seed=seed + 1)

    def legal_moves(self, position: P, seat: int | None = None) -> list[Move]:
        """The moves that one seat, or any, could make."""
        return [
            move
            for mover in (position.seats if seat is None else [seat])
            for move in self.candidates(position, mover)
            if self.check(position, move) is None
        ]

    def can_move(self, position: P, seat: int) -> bool:
        return any(self.check(position, move) is None for move in self.candidates(position, seat))

    def play(self, position: P, move: Move) -> Accepted[P] | Refusal:
        if refusal := self.check(position, move):
            return refusal._replace(allowed_by=self._switches_allowing(position, move))
        changes = Changes(position)
        self.carry_out(changes, move)
        return Accepted(changes.position, changes.events)

    def sight(self, position: P, seat: int) -> Sight:
        cards = {}
        for zone, pile in position.piles.items():
            hidden = max(0, len(pile) - self.faces_shown(position, seat, zone))
            cards[zone] = (None,) * hidden + pile[hidden:]
        stuck = tuple(each for each in position.seats if self.is_stuck(position, each))
        return Sight(seat, cards, stuck, position.house)

    def view(self, position: P, seat: int) -> View:
        return View(
            self.sight(position, seat),
            self.layout(position, seat),
            tuple(self.gestures(position, seat)),
            {s: status for s in position.seats if (status := self.status(position, s))},
            self.outcome(position),
        )

    def _switches_allowing(self, position: P, move: Move) -> tuple[str, ...]:
        return tuple(
            switch
            for switch in position.house.switches()
            if self.check(replace(position, house=position.house.flipped(switch)), move) is None
        )


AnyGame = Game[Any]
