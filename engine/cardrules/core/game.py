"""The protocol that every game follows."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, NamedTuple

from cardrules.core.cards import DECK, Card, Pile, Rank, Suit
from cardrules.core.events import Changes, Event, P
from cardrules.core.fields import Field, InputError
from cardrules.core.history import remembered
from cardrules.core.house_rules import (
    HouseRules,
    Setting,
    alternatives,
    read_house_rules,
)
from cardrules.core.marks import mark_kinds
from cardrules.core.notation import Move, Verb, read_move
from cardrules.core.position import Position, Zone
from cardrules.core.position_format import PositionFormat, read_piles
from cardrules.core.records import unpacks_into
from cardrules.core.view import Chooser, Gesture, Layout, Outcome, Sight, View, actions_of, by_rank


@unpacks_into(5)
class Refusal(NamedTuple):
    """Why a well-formed move is against the rules."""

    rule: str
    reason: str
    """The catalogues word it, under `refusals.<reason>`."""
    facts: Mapping[str, object] = {}
    fits: tuple[Rank, ...] = ()
    """The ranks that would have fitted."""
    allowed_by: tuple[str, ...] = ()
    """The house rules which, turned another way, would each have allowed the move."""
    suits: tuple[Suit, ...] = ()
    """The suits that would have fitted."""
    settings: tuple[Setting, ...] = ()
    """For each of `allowed_by`, the way."""


class Accepted(NamedTuple, Generic[P]):
    position: P
    events: tuple[Event, ...]

    def event(self, *kinds: str) -> Event | None:
        """The first of one of these kinds."""
        return next((event for event in self.events if event.kind in kinds), None)


class Game(ABC, Generic[P]):
    """A game declares the first two groups below, and gets the third for free."""

    name: ClassVar[str]
    rules: ClassVar[tuple[str, ...]]
    """Every rule's id, in the order of the rule book."""
    house_rules: ClassVar[type[HouseRules]]
    optional_rules: ClassVar[Mapping[str, str]] = {}
    """The rules that hold only when a house rule is not as usual, each with that switch."""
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
    public_facts: ClassVar[Sequence[str]] = ()
    """The marks that everyone knows. They are shown on the felt, and a `Sight` has them."""
    event_facts: ClassVar[Mapping[str, Any]] = {}
    """The type of each fact of an event that a goal may ask for."""
    remembers_moves: ClassVar[bool] = False
    """Whether a `Sight` has the moves so far."""
    match_target: ClassVar[int] = 25
    """The total that ends a match, unless the players agree on another."""
    lowest_wins: ClassVar[bool] = False
    lead_moves_on: ClassVar[bool] = False
    """Whether the `turn` of a match's next deal is the next seat's."""

    # The rules

    def deck(self, seats: int) -> Pile:
        return DECK

    @abstractmethod
    def setup(self, seats: int) -> Mapping[Zone, int]:
        """How many cards each zone is dealt."""

    def deck_under(self, seats: int, house: HouseRules) -> Pile:
        """For a game in which a house rule changes the deck."""
        return self.deck(seats)

    def setup_under(self, seats: int, house: HouseRules) -> Mapping[Zone, int]:
        """For a game in which a house rule changes the deal."""
        return self.setup(seats)

    def choices_for(self, position: P, move: Move) -> Iterable[Any]:
        """What a player is asked to choose from, on making this move that lacks a choice."""
        return self.verbs[move.verb].choices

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

    def hand_order(self, card: Card) -> Any:
        """What a hand is sorted by."""
        return by_rank(card)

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
        return read_house_rules(self.house_rules, source)

    def read_position(self, source: Field, house: HouseRules, fill: bool = False) -> P:
        """A written position. With `fill`, omitted zones are dealt as at a real table."""
        fields = self.format.pile_fields(source)
        if (seats := len(source["players"].items())) not in self.seat_counts:
            least, most = self.seat_counts[0], self.seat_counts[-1]
            code = "seat_count" if least == most else "seat_range"
            raise source["players"].error(code, found=seats, least=least, most=most)
        seed = source["seed"].optional(Field.integer) or 0
        dealt = self.setup_under(seats, house) if fill else {}
        piles = read_piles(fields, self.deck_under(seats, house), seed, dealt)
        bare = Position(piles=piles, seats=range(1, seats + 1), house=house, seed=seed)
        return self.complete(bare, source)

    def write_position(self, position: P) -> dict[str, object]:
        return self.format.write(position)

    def read_move(self, source: Field, position: P, seat: int | None = None) -> Move:
        return read_move(source, self.verbs, len(position.seats), seat)

    def deal(self, seats: int, seed: int, house: HouseRules) -> P:
        source = Field({"players": [{}] * seats, "seed": seed, **self.setup_marks})
        return replace(self.read_position(source, house, fill=True), seed=seed + 1)

    def deal_to(self, lead: int, seats: int, seed: int, house: HouseRules) -> P:
        """The same cards, for a round that another seat than the first may lead."""
        dealt = self.deal(seats, seed, house)
        if lead == 1:
            return dealt
        return self.read_position(Field(self.write_position(dealt) | {"turn": lead}), house)

    def deck_at(self, position: P) -> Pile:
        return self.deck_under(len(position.seats), position.house)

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
            allowing = self._settings_allowing(position, move)
            return refusal._replace(allowed_by=tuple(allowing), settings=tuple(allowing.values()))
        changes = Changes(position)
        self.carry_out(changes, move)
        after, events = changes.position, changes.events
        if self.remembers_moves:
            after = remembered(position, move, after, events, self.faces_shown)
        return Accepted(after, events)

    def sight(self, position: P, seat: int) -> Sight:
        cards = {}
        for zone, pile in position.piles.items():
            hidden = max(0, len(pile) - self.faces_shown(position, seat, zone))
            cards[zone] = (None,) * hidden + pile[hidden:]
        stuck = tuple(each for each in position.seats if self.is_stuck(position, each))
        kinds = mark_kinds(type(position))
        facts = {name: kinds[name].typed(getattr(position, name)) for name in self.public_facts}
        return Sight(seat, cards, stuck, position.house, facts, position.public_moves)

    def view(self, position: P, seat: int) -> View:
        sight, gestures = self.sight(position, seat), tuple(self.gestures(position, seat))
        return View(
            sight,
            self.layout(position, seat),
            gestures,
            {s: status for s in position.seats if (status := self.status(position, s))},
            self.outcome(position),
            self.choosers(position, sight, gestures),
            self.hand_order,
        )

    def choosers(
        self, position: P, sight: Sight, gestures: Sequence[Gesture]
    ) -> dict[str, Chooser]:
        """By the action of a gesture with one card at most."""
        verbs = {
            name: replace(verb, cards=0, more_cards=True, choice_optional=True)
            for name, verb in self.verbs.items()
            if verb.choices
        }
        found = {}
        for action in actions_of(gestures, sight, dragged=True, picked=True) if verbs else ():
            try:
                move = read_move(Field(action), verbs, len(position.seats), sight.seat)
            except InputError:
                continue  # A verb with no choices, or a button with no card picked.
            verb = self.verbs[move.verb]
            # The other cards that the verb needs are not known yet, so nothing is ruled out.
            is_whole = len(move.cards) >= verb.cards
            choices = tuple(self.choices_for(position, move) if is_whole else verb.choices)
            if move.choice is None and choices:
                found[action] = Chooser(move.verb, choices)
        return found

    def _settings_allowing(self, position: P, move: Move) -> dict[str, Setting]:
        found: dict[str, Setting] = {}
        for each, house in alternatives(position.house):
            if each.switch not in found and not self.check(replace(position, house=house), move):
                found[each.switch] = each
        return found


AnyGame = Game[Any]
