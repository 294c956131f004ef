"""A table, and a move of the reader's that is worth asking about."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from cardrules.cards import Card
from cardrules.events import Changes, Event
from cardrules.fields import Field, InputError
from cardrules.game import AnyGame, Refusal
from cardrules.notation import Move
from cardrules.position import HouseRules, Piles, Position, Zone
from cardrules.tutor import READER
from cardrules.tutor.exercise import WAIT, Action, Played, action_text
from cardrules.tutor.tries import tries
from cardrules.tutor.viewpoint import Viewpoint
from cardrules.view import Carry, Sight

Sequel = tuple[str, int]
"""Something that follows from a move: an event's kind, and its seat or 0."""
GOES_ON: Sequel = ("goes_on", 0)


class Table(Viewpoint):
    """A position, kept as the one before it and the move between.

    So however its cards are changed, it is still a table that a legal move can leave behind.
    """

    def __init__(self, game: AnyGame, earlier: Position, lead: Move | None) -> None:
        self.game, self.earlier, self.lead = game, earlier, lead
        self.position = self._played(earlier, lead).after if lead else earlier
        self._moves: dict[Move, Played] = {}

    @staticmethod
    def reached(game: AnyGame, earlier: Position, lead: Move | None) -> "Table | None":
        """None unless the move is legal and the game goes on."""
        if lead and game.check(earlier, lead):
            return None
        table = Table(game, earlier, lead)
        return None if game.outcome(table.position) else table

    @cached_property
    def seen(self) -> Sight:
        return self.game.sight(self.position, READER)

    @cached_property
    def legal(self) -> list[Move]:
        return self.game.legal_moves(self.position, READER)

    @cached_property
    def tries(self) -> list[Move]:
        return tries(self.game, self.position, self.seen)

    @cached_property
    def hands(self) -> list[Zone]:
        places = self.game.layout(self.position, READER).places
        return [place.zone for place in places if place.shape == "hand"]

    @property
    def other_hands(self) -> list[Zone]:
        return [zone for zone in self.hands if zone.seat != READER]

    def carry(self, move: Move) -> Carry | None:
        """The gesture that would make this move, wherever its cards lie."""
        cards = " ".join(map(str, move.cards))
        for gesture in self.game.gestures(self.position, READER):
            if (
                isinstance(gesture, Carry)
                and gesture.action.replace("{cards}", cards) == move.action
            ):
                return gesture
        return None

    def played(self, move: Move) -> Played:
        """What a legal move does."""
        if move not in self._moves:
            self._moves[move] = self._played(self.position, move)
        return self._moves[move]

    def certain(self, move: Move) -> tuple[tuple[Event, ...], bool]:
        """The events as far as the first that turns up an unseen card, and whether one does."""
        played = self.played(move)
        for at, (event, (before, after)) in enumerate(
            zip(played.events, self.sights(played), strict=True)
        ):
            for _, source, target in event.transfers:
                turns_up = not before.cards[source.zone][source.index]
                turns_up &= bool(after.cards[target.zone][target.index])
                if turns_up and target.zone not in self.hands:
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
    def refusal(self) -> Refusal | None:
        move, table = self.move, self.table
        return table.game.check(table.position, move) if move else None

    def sequels(self) -> Iterator[tuple[Sequel, str]]:
        """What is sure to follow a legal move, each with its rule."""
        assert self.move
        events, is_gamble = self.table.certain(self.move)
        yield from (((event.kind, event.seat or 0), event.rule) for event in events[1:])
        game, after = self.table.game, self.table.played(self.move).after
        turn = after.marks().get("turn")
        passes = game.is_race or (isinstance(turn, int) and turn != READER)
        if passes and not is_gamble and not game.outcome(after):
            yield GOES_ON, ""

    def recast(self, cards: Mapping[Card, Card]) -> "Situation | None":
        """With other cards in the places of these. None if the table could not come about."""

        def changed(move: Move) -> Move:
            return move._replace(cards=tuple(cards.get(card, card) for card in move.cards))

        game, earlier, lead = self.table.game, self.table.earlier, self.table.lead
        piles = {zone: tuple(cards.get(c, c) for c in pile) for zone, pile in earlier.piles.items()}
        table = Table.reached(game, earlier.with_piles(Piles(piles)), lead and changed(lead))
        return Situation(table, changed(self.move) if self.move else WAIT) if table else None

    def written(self) -> dict[str, object]:
        table = self.table
        position, lead = table.game.write_position(table.earlier), table.lead and str(table.lead)
        return {"position": position, "lead": lead, "action": action_text(self.action)}


def read_situation(source: Field, game: AnyGame, house: HouseRules) -> Situation | None:
    """None if it cannot arise under these house rules."""
    try:
        earlier = game.read_position(source["position"], house)
    except InputError:
        return None
    lead = game.read_move(source["lead"], earlier) if source["lead"].given else None
    action = source["action"]
    wish: Action = WAIT if action.value == WAIT else game.read_move(action, earlier, READER)
    table = Table.reached(game, earlier, lead)
    return Situation(table, wish) if table else None
