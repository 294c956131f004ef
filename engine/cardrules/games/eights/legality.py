"""Which moves Vri åtter refuses, and why. The first check to fail is the one named."""

from cardrules.games.eights.position import PILE, EightsPosition
from cardrules.kit import Move, Rank, Refusal


def objection(position: EightsPosition, move: Move) -> Refusal | None:
    return _CHECKS[move.verb](position, move)


def _play(position: EightsPosition, move: Move) -> Refusal | None:
    card, top = move.cards[0], position[PILE][-1]
    if len(move.cards) > 1 and (refusal := _several(position, move)):
        return refusal
    if (card.rank == Rank.EIGHT) != (move.choice is not None):
        return Refusal("eights.eight", "not_an_eight" if move.choice else "no_suit", {"card": card})
    if not position.fits(card):
        if suit := position.suit:
            facts = {"card": card, "suit": suit}
            return Refusal("eights.eight", "not_the_suit", facts, (Rank.EIGHT,), suits=(suit,))
        ranks = tuple(sorted({top.rank, Rank.EIGHT}))
        reason = "first_no_match" if len(move.cards) > 1 else "no_match"
        return Refusal("eights.match", reason, {"card": card, "top": top}, ranks, suits=(top.suit,))
    if position.is_barred(move.seat):
        return Refusal("eights.last-card", "barred", {"card": card})
    return None


def _several(position: EightsPosition, move: Move) -> Refusal | None:
    card = move.cards[0]
    if not position.house.several:
        return Refusal("eights.several", "one_at_a_time")
    if stray := next((other for other in move.cards if other.rank != card.rank), None):
        return Refusal("eights.several", "mixed_ranks", {"card": card, "stray": stray})
    return Refusal("eights.several", "several_eights") if card.rank == Rank.EIGHT else None


def _draw(position: EightsPosition, move: Move) -> Refusal | None:
    if not position.house.free_draw and (card := position.a_play(move.seat)):
        return Refusal("eights.draw", "draw_with_play", {"card": card})
    if position.has_drawn_the_limit:
        return Refusal("eights.draw", "drawn_enough", {"count": position.drawn})
    if not position.has_cards_to_draw:
        return Refusal("eights.draw", "nothing_to_draw")
    return None


def _pass(position: EightsPosition, move: Move) -> Refusal | None:
    may_draw = position.has_cards_to_draw and not position.has_drawn_the_limit
    if position.house.free_draw:
        return Refusal("eights.pass", "draw_first") if may_draw and not position.drawn else None
    if card := position.a_play(move.seat):
        return Refusal("eights.pass", "pass_with_play", {"card": card})
    if may_draw:
        return Refusal("eights.pass", "draw_again" if position.drawn else "draw_first")
    return None


_CHECKS = {"play": _play, "draw": _draw, "pass": _pass}
