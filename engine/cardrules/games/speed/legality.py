"""Which moves Stress refuses, and why. The first check to fail is the one named."""

from collections.abc import Iterator

from cardrules.games.speed.position import SpeedPosition, draw_pile, hand
from cardrules.kit import Move, Refusal
from cardrules.kit.racing import CENTRES, centre, fitting_ranks, other, rank_fits


def candidates(position: SpeedPosition, seat: int) -> Iterator[Move]:
    for card in position[hand(seat)]:
        for pile in CENTRES:
            yield Move(seat, "play", (card,), pile.number)
    for verb in ("draw", "flip", "call"):
        yield Move(seat, verb)


def check(position: SpeedPosition, move: Move) -> Refusal | None:
    if position.result:
        return Refusal("speed.win", "game_over")
    if move.verb in ("play", "draw") and not position.started:
        return Refusal("speed.start", "not_started")
    return _CHECKS[move.verb](position, move)


def starting_move(position: SpeedPosition) -> Move | None:
    flip = Move(1, "flip")
    return None if position.started or check(position, flip) else flip


def _play(position: SpeedPosition, move: Move) -> Refusal | None:
    card, top = move.cards[0], position[centre(move.number)][-1]
    if card not in position[hand(move.seat)]:
        return Refusal("speed.own-cards", "not_yours", {"card": card})
    if rank_fits(card.rank, top.rank, position.house.same_rank):
        return None
    facts, fits = {"card": card, "top": top}, fitting_ranks(top, position.house.same_rank)
    if card.rank == top.rank:
        return Refusal("speed.same-rank", "same_rank", facts, fits)
    return Refusal("speed.one-rank", "does_not_fit", facts, fits)


def _draw(position: SpeedPosition, move: Move) -> Refusal | None:
    if position.can_draw(move.seat):
        return None
    reason = "hand_full" if position[draw_pile(move.seat)] else "draw_pile_empty"
    return Refusal("speed.refill", reason)


def _flip(position: SpeedPosition, move: Move) -> Refusal | None:
    if not position.started:
        return None
    mover_first = (move.seat, other(move.seat))
    for seat in filter(position.can_draw, mover_first):
        return Refusal("speed.refill", "can_draw", {"seat": seat})
    for seat in filter(position.can_play, mover_first):
        return Refusal("speed.stall", "can_play", {"seat": seat})
    return None


def _call(position: SpeedPosition, move: Move) -> Refusal | None:
    if not position.house.victory_call:
        return Refusal("speed.call", "no_call_needed")
    if left := position.cards_left(move.seat):
        return Refusal("speed.call", "cards_left", {"count": left})
    return None


_CHECKS = {"play": _play, "draw": _draw, "flip": _flip, "call": _call}
