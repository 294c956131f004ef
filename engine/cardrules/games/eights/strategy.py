"""The computer players of Vri åtter."""

from collections.abc import Sequence
from functools import partial

from cardrules.games.eights.position import HAND, EightsHouseRules, points
from cardrules.kit import Card, Move, Rank, Sight, Suit


def sharp(sight: Sight, legal: Sequence[Move]) -> Move:
    """Save the eights, stay in a long suit, and lead to one that the next player has lacked."""
    plays = [move for move in legal if move.cards]
    return max(plays, key=partial(_merit, sight, _lacked(sight))) if plays else legal[0]


def gentle(sight: Sight, legal: Sequence[Move]) -> Move:
    """Spend an eight at once without changing its suit, and play one card at a time."""
    held = sight.faces(HAND.of(sight.seat))

    def haste(play: Move) -> tuple[int, ...]:
        alike = sum(card.suit == _suit_after(play) for card in held if card not in play.cards)
        return (
            _is_eight(play.cards[0]),
            -len(play.cards),
            play.choice in (None, play.cards[0].suit),
            -alike,
        )

    plays = [move for move in legal if move.cards]
    return max(plays, key=haste) if plays else legal[0]


def _merit(sight: Sight, lacked: set[Suit], play: Move) -> tuple[float, ...]:
    """The reasons for a play, weightiest first."""
    assert isinstance(sight.house, EightsHouseRules)
    rest = [card for card in sight.faces(HAND.of(sight.seat)) if card not in play.cards]
    plain = [card for card in rest if not _is_eight(card)]
    last, suit = play.cards[-1], _suit_after(play)
    is_stranded = bool(rest) and not plain and not sight.house.finish_on_eight
    follow_ups = sum(card.suit == suit for card in plain)
    follow_ups += sum(card.rank == last.rank for card in plain) // 2
    return (
        not is_stranded,
        not _is_eight(last),
        len(play.cards),
        follow_ups + 1.5 * (suit in lacked),
        points(last),
    )


def _lacked(sight: Sight) -> set[Suit]:
    """The suits on which the next player has had to draw, and has not played since."""
    seats = {zone.seat for zone in sight.cards if zone.seat}
    following = sight.seat % len(seats) + 1
    lacked: set[Suit] = set()
    wanted = None
    for move in sight.moves:
        if move.seat == following and move.cards:
            lacked.discard(move.cards[-1].suit)
        elif move.seat == following and wanted:
            # Each card drawn may be of a suit that was lacking before.
            lacked = {wanted}
        if move.cards:
            wanted = _suit_after(move)
    return lacked


def _suit_after(play: Move) -> Suit:
    return play.choice or play.cards[-1].suit


def _is_eight(card: Card) -> bool:
    return card.rank == Rank.EIGHT
