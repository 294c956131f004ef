"""A table, and a move that is worth asking about."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from cardrules.core.cards import JOKER, Card, Suit
from cardrules.core.events import Changes, Event
from cardrules.core.fields import Field, InputError
from cardrules.core.game import AnyGame, Refusal
from cardrules.core.house_rules import HouseRules
from cardrules.core.notation import Move, write_pile
from cardrules.core.position import Position, Zone
from cardrules.core.view import Carry, Sight
from cardrules.practice.house_rules import to_own_rank
from cardrules.tutor import READER, WAIT
from cardrules.tutor.exercise import Action, Played
from cardrules.tutor.tries import tries


def exchanged(position: Position, cards: Mapping[Card, Card]) -> Position:
    """With other cards in the places of these."""
    piles = position.piles.items()
    return position.with_piles({zone: tuple(map(cards.get, pile, pile)) for zone, pile in piles})


class Table:
    """A position, kept as the one before it and the move between.

    So however its cards are changed, it is still a table that a legal move can leave behind.
    """

    def __init__(
        self, game: AnyGame, earlier: Position, lead: Move | None, position: Position | None = None
    ) -> None:
        self.game, self.earlier, self.lead = game, earlier, lead
        self.position = position or (self._played(earlier, lead).after if lead else earlier)
        self._moves: dict[Move, Played] = {}
        self._verdicts: dict[Move, Refusal | None] = {}

    @staticmethod
    def reached(game: AnyGame, earlier: Position, lead: Move | None) -> "Table | None":
        """None unless the move is legal and the game goes on."""
        if lead and game.check(earlier, lead):
            return None
        table = Table(game, earlier, lead)
        return None if game.outcome(table.position) else table

    def after(self, move: Move) -> "Table | None":
        """The table that a legal move leaves. None if it ends the game."""
        position = self.played(move).after
        return (
            None if self.game.outcome(position) else Table(self.game, self.position, move, position)
        )

    @cached_property
    def seen(self) -> Sight:
        return self.game.sight(self.position, READER)

    @cached_property
    def shown(self) -> list[Card]:
        return [card for cards in self.seen.cards.values() for card in cards if card]

    @cached_property
    def unseen(self) -> frozenset[Card]:
        return frozenset(Counter(self.game.deck_at(self.position)) - Counter(self.shown))

    @cached_property
    def legal(self) -> list[Move]:
        """Cards count once, whatever may be chosen with them."""
        moves: dict[Move, Move] = {}
        for move in self.game.legal_moves(self.position, READER):
            moves.setdefault(move._replace(choice=None) if move.cards else move, move)
        return list(moves.values())

    @cached_property
    def tries(self) -> list[Move]:
        return tries(self.game, self.position, self.seen)

    @cached_property
    def own_tries(self) -> list[Move]:
        """Those that take no card of another player's."""
        own = set(self.position.cards_of(READER))
        return [move for move in self.tries if own.issuperset(move.cards)]

    @cached_property
    def hands(self) -> list[Zone]:
        places = self.game.layout(self.position, READER).places
        return [place.zone for place in places if place.shape == "hand"]

    @property
    def other_hands(self) -> list[Zone]:
        return [zone for zone in self.hands if zone.seat != READER]

    @cached_property
    def in_turn(self) -> Position | None:
        """The position, were it the reader's turn. None if it could not be."""
        return reread(self.game, self.position, turn=READER)

    @cached_property
    def carries(self) -> list[Carry]:
        gestures = self.game.gestures(self.position, READER)
        return [gesture for gesture in gestures if isinstance(gesture, Carry)]

    def carry(self, move: Move) -> Carry | None:
        """The gesture that would make this move, wherever its cards lie."""
        cards, action = write_pile(move.cards), move._replace(choice=None).action
        return next((c for c in self.carries if c.action.replace("{cards}", cards) == action), None)

    def completed(self, move: Move) -> Move:
        """With a choice exactly if its cards call for one, as on the table."""
        if not self.game.verbs[move.verb].choices:
            return move
        choices = [*self.game.choices_for(self.position, move._replace(choice=None))]
        return move if move.choice in choices else move._replace(choice=next(iter(choices), None))

    @cached_property
    def without_facts(self) -> "Table | None":
        """As it would be with no suit named, and the like. None if it is so already."""
        bare = reread(self.game, self.position, **dict.fromkeys(self.game.public_facts))
        is_other = bare and bare != self.position
        return Table(self.game, self.earlier, self.lead, bare) if is_other else None

    def place_of(self, card: Card) -> Zone:
        return next(zone for zone, pile in self.position.piles.items() if card in pile)

    def has_just_landed(self, move: Move) -> bool:
        """Whether the last move put a card where this one would put another."""
        lead = self.lead
        if not lead or not lead.cards or (lead.verb, lead.number) != (move.verb, move.number):
            return False
        return bool((carry := self.carry(move)) and not carry.target.seat)

    def check(self, move: Move) -> Refusal | None:
        if move not in self._verdicts:
            self._verdicts[move] = self.game.check(self.position, move)
        return self._verdicts[move]

    def played(self, move: Move) -> Played:
        """What a legal move does."""
        if move not in self._moves:
            self._moves[move] = self._played(self.position, move)
        return self._moves[move]

    def own_events(self, move: Move, kind: str) -> list[Event]:
        return [e for e in self.played(move).events if e.kind == kind and e.seat == READER]

    def certain(self, move: Move) -> tuple[tuple[Event, ...], bool]:
        """The events as far as the first that turns up an unseen card, and whether one does."""
        played = self.played(move)
        if played.after.seed != played.before.seed:
            return played.events, False  # After a shuffle, the cards are new to everyone.
        piles = played.before.piles.thaw()
        for at, event in enumerate(played.events):
            piles |= event.carried_out(piles)
            last_in_each = {each.target.zone: each for each in event.transfers}
            for card, _, (zone, index) in last_in_each.values():
                if card in self.unseen and card not in move.cards and zone not in self.hands:
                    faces = self.game.faces_shown(played.after.with_piles(piles), READER, zone)
                    if index >= len(piles[zone]) - faces:
                        return played.events[: at + 1], True
        return played.events, False

    def _played(self, position: Position, move: Move) -> Played:
        changes = Changes(position)
        self.game.carry_out(changes, move)
        return Played(move.seat, position, changes.position, changes.events)


class Situation(NamedTuple):
    table: Table
    action: Action

    @property
    def move(self) -> Move | None:
        return None if isinstance(self.action, str) else self.action

    @property
    def own_move(self) -> Move | None:
        return move if (move := self.move) and move.seat == READER else None

    @property
    def refusal(self) -> Refusal | None:
        return self.table.check(move) if (move := self.move) else None

    def recast(self, cards: Mapping[Card, Card]) -> "Situation | None":
        """With other cards in the places of these. None if the last move would go otherwise."""

        game, earlier, lead = self.table.game, self.table.earlier, self.table.lead
        suits = _suits_of(cards)

        def changed(move: Move) -> Move:
            choice = (
                suits.get(move.choice, move.choice) if type(move.choice) is Suit else move.choice
            )
            return _with(move, cards)._replace(choice=choice)

        # One card cannot take the places of two jokers.
        if JOKER in cards and sum(pile.count(JOKER) for _, pile in earlier.piles.items()) > 1:
            return None

        marks: dict[str, Any] = {
            key: suits.get(v, v) for key, v in vars(earlier).items() if type(v) is Suit
        }
        earlier = (
            replace(exchanged(earlier, cards), **marks) if marks else exchanged(earlier, cards)
        )
        # A fact may hold only with certain cards, as a named suit does with an eight on top.
        if marks and not reread(game, earlier):
            return None
        table = Table.reached(game, earlier, lead and changed(lead))
        if not table or _sizes(table.position) != _sizes(self.table.position):
            return None
        return Situation(table, table.completed(changed(self.move)) if self.move else WAIT)

    def written(self) -> dict[str, object]:
        table = self.table
        position, lead = table.game.write_position(table.earlier), table.lead and str(table.lead)
        return {"position": position, "lead": lead, "action": str(self.action)}


def _suits_of(cards: Mapping[Card, Card]) -> dict[Suit, Suit]:
    """What becomes of each suit, in an exchange of whole suits."""
    suits = {old.suit: new.suit for old, new in cards.items()}
    is_whole = len(cards) > 2 and all(suits[old.suit] == new.suit for old, new in cards.items())
    return suits if is_whole else {}


def reread(game: AnyGame, position: Position, **marks: object) -> Position | None:
    """With these written marks. None if the game calls that impossible."""
    try:
        read: Position = game.read_position(
            Field(game.write_position(position) | marks), position.house
        )
    except InputError:
        return None
    return read


def _sizes(position: Position) -> list[int]:
    return [len(pile) for _, pile in position.piles.items()]


def read_situations(
    source: Field, game: AnyGame, house: HouseRules, rule: str
) -> Iterator[Situation]:
    """The ways in which a situation from this rule's stock can arise under these house rules."""
    try:
        earlier = game.read_position(source["position"], house)
    except InputError:
        return
    lead = game.read_move(source["lead"], earlier) if source["lead"].given else None
    action = source["action"]
    wish = None if action.value == WAIT else game.read_move(action, earlier, READER)
    played = [card for move in (wish, lead) if move for card in move.cards]
    for cards in to_own_rank(game, earlier, rule, played):
        if table := Table.reached(game, exchanged(earlier, cards), lead and _with(lead, cards)):
            yield Situation(table, _with(wish, cards) if wish else WAIT)


def _with(move: Move, cards: Mapping[Card, Card]) -> Move:
    return move._replace(cards=tuple(cards.get(card, card) for card in move.cards))
