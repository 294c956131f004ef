"""The computer players of Spit."""

from collections.abc import Sequence
from functools import partial

from cardrules.games.spit.position import row
from cardrules.kit import Card, Move, Sight
from cardrules.kit.racing import (
    allows_same_rank,
    any_fits,
    centre,
    other,
    run_length,
    tops_after,
    with_verb,
)


def sharp(sight: Sight, legal: Sequence[Move]) -> Move:
    """Begin the longest run, leave the other player nothing, and dig into the tallest pile."""
    if plays := with_verb("play", legal):
        return max(plays, key=partial(_merit, sight))
    return _without_playing(sight, legal)


def gentle(sight: Sight, legal: Sequence[Move]) -> Move:
    """Play whenever a card fits, but the one that leads to least."""
    if plays := with_verb("play", legal):
        return min(plays, key=partial(_merit, sight))
    return _without_playing(sight, legal)


def _without_playing(sight: Sight, legal: Sequence[Move]) -> Move:
    """Slap the smaller pile, shift from the tallest, or turn a card."""
    if claims := with_verb("claim", legal):
        return min(claims, key=lambda claim: len(sight.cards[centre(claim.number)]))
    if shifts := with_verb("shift", legal):
        heights = _heights(sight, sight.seat)
        return max(shifts, key=lambda shift: heights[shift.cards[0]])
    return legal[0]


def _merit(sight: Sight, play: Move) -> tuple[int, bool, int]:
    mine, theirs = _heights(sight, sight.seat), _heights(sight, other(sight.seat))
    helps_them = any_fits(theirs, tops_after(play, sight), allows_same_rank(sight))
    return run_length(play, list(mine), sight), not helps_them, mine[play.cards[0]]


def _heights(sight: Sight, seat: int) -> dict[Card, int]:
    """Each top card of a layout, with the size of its pile."""
    return {card: len(sight.cards[pile]) for pile in row(seat) for card in sight.faces(pile)}
