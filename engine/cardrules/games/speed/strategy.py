"""The computer players of Stress."""

from collections.abc import Sequence
from functools import partial

from cardrules.games.speed.position import hand
from cardrules.kit import Move, Sight
from cardrules.kit.racing import run_length, with_verb


def sharp(sight: Sight, legal: Sequence[Move]) -> Move:
    """Fill the hand, to have the most to choose from, and then begin the longest run."""
    plays = with_verb("play", legal)
    if plays and not with_verb("draw", legal):
        return max(plays, key=partial(_merit, sight))
    return _without_playing(legal)


def gentle(sight: Sight, legal: Sequence[Move]) -> Move:
    """Play whenever a card fits, but the one that leads to least. Draw only when none does."""
    if plays := with_verb("play", legal):
        return min(plays, key=partial(_merit, sight))
    return _without_playing(legal)


def _without_playing(legal: Sequence[Move]) -> Move:
    return (with_verb("call", legal) or with_verb("draw", legal) or legal)[0]


def _merit(sight: Sight, play: Move) -> tuple[int, int]:
    cards = sight.faces(hand(sight.seat))
    # Of two equal runs, break up a pair: a hand of many ranks is stuck less often.
    alike = sum(card.rank == play.cards[0].rank for card in cards)
    return run_length(play, cards, sight), alike
