"""A computer player for Stress."""

from collections.abc import Sequence

from cardrules.games.racing import start_of_longest_run
from cardrules.games.speed.position import hand
from cardrules.notation import Move
from cardrules.view import Sight


def choose(sight: Sight, legal: Sequence[Move]) -> Move:
    """Shout as soon as it wins, play the longest run, and draw when no card fits."""
    if calls := [move for move in legal if move.verb == "call"]:
        return calls[0]
    if plays := [move for move in legal if move.verb == "play"]:
        return start_of_longest_run(plays, sight.faces(hand(sight.seat)))
    return legal[0]
