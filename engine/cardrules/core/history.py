"""The moves so far, as everyone at the table has seen them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from cardrules.core.cards import Card
from cardrules.core.events import Event, P
from cardrules.core.fields import Field
from cardrules.core.notation import Move, Verb, read_move
from cardrules.core.position import Position, Spot, Zone

FacesShown = Callable[[P, int, Zone], int]


def remembered(before: P, move: Move, after: P, events: Sequence[Event], shown: FacesShown[P]) -> P:
    """The position after a move, which has that move among its public ones."""
    secret = set(_secret_cards(before, move, after, events, shown))
    public = move._replace(cards=tuple(card for card in move.cards if card not in secret))
    return replace(after, public_moves=(*before.public_moves, public))


def _secret_cards(
    before: P, move: Move, after: P, events: Sequence[Event], shown: FacesShown[P]
) -> Iterator[Card]:
    """Those of the move's cards that someone saw neither where they lay nor where they went."""

    def is_public(table: P, spot: Spot) -> bool:
        depth = len(table[spot.zone]) - spot.index
        return all(depth <= shown(table, seat, spot.zone) for seat in table.seats)

    unmoved, piles = set(move.cards), before.piles.thaw()
    for event in events:
        if not unmoved:
            return
        changed = event.carried_out(piles)
        piles |= changed
        is_final = all(after[zone] == pile for zone, pile in changed.items())
        landed = after if is_final else after.with_piles(piles)
        for card, source, target in event.transfers:
            if card in unmoved and not (is_public(landed, target) or is_public(before, source)):
                yield card
            unmoved.discard(card)
    spots = (Spot(zone, at) for zone, pile in before.piles.items() for at in range(len(pile)))
    for spot in spots if unmoved else ():
        if (card := before[spot.zone][spot.index]) in unmoved and not is_public(before, spot):
            yield card


def write_history(position: Position) -> dict[str, object]:
    """The part of a game state that holds them, which is nothing if there are none."""
    return {"history": [*map(str, position.public_moves)]} if position.public_moves else {}


def with_history(position: P, state: Field, verbs: Mapping[str, Verb]) -> P:
    if not (written := state["history"].items()):
        return position
    # Every call reads the same moves again, so those that have been read are kept.
    read = _reader(tuple((name, verb.number, tuple(verb.choices)) for name, verb in verbs.items()))
    return replace(
        position, public_moves=tuple(read(each.text(), len(position.seats)) for each in written)
    )


@lru_cache(maxsize=8)
def _reader(
    verbs: tuple[tuple[str, str | None, tuple[Any, ...]], ...],
) -> Callable[[str, int], Move]:
    """A public move may lack any of its cards."""
    lenient = {
        name: Verb(
            name, 0, True, number, number_optional=True, choices=choices, choice_optional=True
        )
        for name, number, choices in verbs
    }
    return lru_cache(maxsize=1024)(lambda text, seats: read_move(Field(text), lenient, seats))
