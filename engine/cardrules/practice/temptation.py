"""Telling the moves that a learner could be unsure of from those that nobody would be."""

from collections.abc import Iterator, Sequence

from cardrules.core.cards import Card, Rank, Suit
from cardrules.core.game import Refusal
from cardrules.core.notation import Move
from cardrules.practice.situations import Table, exchanged
from cardrules.tutor import READER


def is_tempting(table: Table, move: Move, refusal: Refusal) -> bool:
    """Whether one small thing stands between the move and being allowed."""
    game, position = table.game, table.position
    if isinstance(turn := position.marks().get("turn"), int) and turn != READER:
        in_turn = table.has_just_landed(move) and table.in_turn
        return bool(in_turn and not game.check(in_turn, move))
    if len(move.cards) != 1:
        singles = (move._replace(cards=(card,)) for card in move.cards)
        return not game.verbs[move.verb].more_cards or not any(map(table.check, singles))
    [card] = move.cards
    if refusal.suits:
        return True
    if refusal.fits:
        return any(card.rank.is_next_to(rank) for rank in _nearest(table, move, refusal.fits))
    # A card from the wrong place tempts only if it would fit.
    place = table.place_of(card)
    elsewhere = (c for m in table.own_tries for c in m.cards[:1] if table.place_of(c) != place)
    if not (mine := next(elsewhere, None)):
        return place.seat == READER
    instead = game.check(exchanged(position, {mine: card, card: mine}), move)
    return not instead or (place.seat == READER and instead.reason == refusal.reason)


def _nearest(table: Table, move: Move, fits: Sequence[Rank]) -> Sequence[Rank]:
    """The fitting ranks beside the top card. Nobody mistakes a card for one that fits anywhere."""
    carry = table.carry(move)
    tops = [top.rank for top in table.seen.faces(carry.target)[-1:]] if carry else []
    return [rank for rank in fits for top in tops if rank == top or rank.is_next_to(top)] or fits


def is_close_call(table: Table, move: Move) -> bool:
    """Whether a legal move would be refused with a card of the next rank."""
    return any(
        table.game.check(exchanged(table.position, cards), move._replace(cards=(cards[card],)))
        for card in move.cards[:1]
        for cards in with_neighbours(table, move)
    )


def with_neighbours(table: Table, move: Move) -> Iterator[dict[Card, Card]]:
    """Exchanges of a move's one card for an unseen card that is one rank lower, or higher."""
    if len(move.cards) != 1:
        return
    [card] = move.cards
    for rank in Rank:
        if abs(rank - card.rank) == 1:
            alike = (Card(suit, rank) for suit in (card.suit, *Suit))
            if other := next((each for each in alike if each in table.unseen), None):
                yield {card: other, other: card}
