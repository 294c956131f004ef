"""The computer players of Spit."""

from collections.abc import Sequence
from functools import partial

from cardrules.games.spit.position import row, slot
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


def sharp(sight: Sight, legal: Sequence[Move]) -> Move | None:
    """Begin the longest run, leave the other player nothing, and dig into the tallest pile."""
    plays, stacks = with_verb("play", legal), _useful_stacks(sight, legal)
    they_are_stuck = other(sight.seat) in sight.stuck
    if plays:
        # While the other player is stuck there is time to uncover more, for a longer run.
        return stacks[0] if stacks and they_are_stuck else max(plays, key=partial(_merit, sight))
    is_stall = they_are_stuck and sight.seat in sight.stuck
    return _without_playing(sight, legal) or (stacks[0] if stacks and not is_stall else None)


def gentle(sight: Sight, legal: Sequence[Move]) -> Move | None:
    """Play whenever a card fits, but the one that leads to least. Never stack."""
    if plays := with_verb("play", legal):
        return min(plays, key=partial(_merit, sight))
    return _without_playing(sight, legal)


def _without_playing(sight: Sight, legal: Sequence[Move]) -> Move | None:
    """Slap the smaller pile, shift from the tallest to a space, or turn a card."""
    if claims := with_verb("claim", legal):
        return min(claims, key=lambda claim: len(sight.cards[centre(claim.number)]))
    if shifts := [move for move in with_verb("shift", legal) if not _is_stack(sight, move)]:
        heights = _heights(sight, sight.seat)
        return max(shifts, key=lambda shift: heights[shift.cards[0]])
    return next(iter(with_verb("flip", legal)), None)


def _useful_stacks(sight: Sight, legal: Sequence[Move]) -> list[Move]:
    """Those that uncover a card and go left. They make no space, so they cannot go in circles."""

    def is_useful(stack: Move) -> bool:
        [source] = (pile for pile in row(sight.seat) if stack.cards[0] in sight.faces(pile))
        return len(sight.cards[source]) > 1 and (stack.number or 0) < (source.number or 0)

    shifts = with_verb("shift", legal)
    return [move for move in shifts if _is_stack(sight, move) and is_useful(move)]


def _is_stack(sight: Sight, shift: Move) -> bool:
    return bool(sight.cards[slot(sight.seat, shift.number)])


def _merit(sight: Sight, play: Move) -> tuple[int, bool, int]:
    mine, theirs = _heights(sight, sight.seat), _heights(sight, other(sight.seat))
    helps_them = any_fits(theirs, tops_after(play, sight), allows_same_rank(sight))
    return run_length(play, list(mine), sight), not helps_them, mine[play.cards[0]]


def _heights(sight: Sight, seat: int) -> dict[Card, int]:
    """Each top card of a layout, with the size of its pile."""
    return {card: len(sight.cards[pile]) for pile in row(seat) for card in sight.faces(pile)}
