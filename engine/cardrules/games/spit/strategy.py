"""A computer player for Spit."""

from collections.abc import Sequence

from cardrules.games.racing import centre, start_of_longest_run
from cardrules.games.spit.position import row
from cardrules.notation import Move
from cardrules.view import Sight


def choose(sight: Sight, legal: Sequence[Move]) -> Move:
    """Slap the smaller pile, play the longest run, and dig into the tallest pile."""
    heights = {
        card: len(sight.cards[pile]) for pile in row(sight.seat) for card in sight.faces(pile)
    }
    if claims := [move for move in legal if move.verb == "claim"]:
        return min(claims, key=lambda move: len(sight.cards[centre(move.number)]))
    if plays := [move for move in legal if move.verb == "play"]:
        return start_of_longest_run(plays, list(heights))
    if shifts := [move for move in legal if move.verb == "shift"]:
        return max(shifts, key=lambda move: heights[move.cards[0]])
    return legal[0]
