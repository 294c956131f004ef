"""The moves so far, as everyone at the table has seen them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from cardrules.core.cards import Card
from cardrules.core.events import Event, P
from cardrules.core.fields import Field
from cardrules.core.notation import Move, Verb, read_pile, write_pile
from cardrules.core.position import Position, Spot, Zone
from cardrules.core.values import read_value, write_value

FacesShown = Callable[[P, int, Zone], int]


def remembered(before: P, move: Move, after: P, events: Sequence[Event], shown: FacesShown[P]) -> P:
    """The position after a move, which has that move among its public ones."""
    secret = set(_secret_cards(before, move, after, events, shown))
    public = move._replace(cards=tuple(card for card in move.cards if card not in secret))
    return replace(after, public_moves=(*before.public_moves, public))


def _secret_cards(
    before: P, move: Move, after: P, events: Sequence[Event], shown: FacesShown[P]
) -> Iterator[Card]:
    """Those of the move's cards that someone saw neither leave nor land."""

    def is_public(table: P, spot: Spot) -> bool:
        depth = len(table[spot.zone]) - spot.index
        return all(depth <= shown(table, seat, spot.zone) for seat in table.seats)

    unmoved, piles = set(move.cards), before.piles.thaw()
    for event in events:
        if not unmoved:
            break
        changed = event.carried_out(piles)
        piles |= changed
        is_final = all(after[zone] == pile for zone, pile in changed.items())
        landed = after if is_final else after.with_piles(piles)
        for card, source, target in event.transfers:
            if card in unmoved and not (is_public(landed, target) or is_public(before, source)):
                yield card
            unmoved.discard(card)


def write_history(position: Position) -> dict[str, object]:
    """The part of a game state that holds them, which is nothing if there are none."""
    moves = [
        [move.seat, move.verb, write_pile(move.cards), move.number, write_value(move.choice)]
        for move in position.public_moves
    ]
    return {"history": moves} if moves else {}


def with_history(position: P, state: Field, verbs: Mapping[str, Verb]) -> P:
    def read(field: Field) -> Move:
        if len(parts := field.items()) != len(Move._fields):
            raise field.error("not_a_move", value=field.value)
        seat, word, cards, number, choice = parts
        verb = word.choice(verbs, "unknown_verb")
        return Move(
            seat.numbered("seat", len(position.seats)),
            verb,
            read_pile(cards),
            number.optional(Field.integer),
            read_value(choice, verbs[verb].choices) if choice.given else None,
        )

    moves = tuple(map(read, state["history"].items()))
    return replace(position, public_moves=moves) if moves else position
