"""Which moves Spit refuses, and why. The first check to fail is the one named."""

from collections.abc import Iterator

from cardrules.games.spit.position import SpitPosition, outcome, row, slot
from cardrules.kit import Move, Refusal
from cardrules.kit.racing import CENTRES, centre, fitting_ranks, other, rank_fits


def candidates(position: SpitPosition, seat: int) -> Iterator[Move]:
    cards = position.top_cards(seat)
    spaces = [pile for pile in row(seat) if position.house.stack_ranks or not position[pile]]
    for verb, targets in (("play", CENTRES), ("shift", spaces)):
        for card in cards:
            for target in targets:
                yield Move(seat, verb, (card,), target.number)
    yield Move(seat, "flip")
    for verb in ("flip", "claim"):
        for pile in CENTRES:
            yield Move(seat, verb, number=pile.number)


def check(position: SpitPosition, move: Move) -> Refusal | None:
    if outcome(position):
        return Refusal("spit.win", "game_over")
    if move.verb != "flip" and not position.started:
        return Refusal("spit.start", "not_started")
    if move.verb != "claim" and position.round_ended:
        return Refusal("spit.slap", "round_over")
    if move.cards and move.cards[0] not in position.top_cards(move.seat):
        return Refusal("spit.own-cards", "not_yours", {"card": move.cards[0]})
    return _CHECKS[move.verb](position, move)


def can_move(position: SpitPosition, seat: int) -> bool:
    """A stack does not count: a player never has to make one, so nobody waits for it."""
    moves = candidates(position, seat)
    due = (m for m in moves if m.verb != "shift" or not position[slot(seat, m.number)])
    return any(check(position, move) is None for move in due)


def starting_move(position: SpitPosition) -> Move | None:
    flip = Move(1, "flip")
    return None if position.started or check(position, flip) else flip


def _play(position: SpitPosition, move: Move) -> Refusal | None:
    card, top = move.cards[0], position.top(centre(move.number))
    if top is None:
        return Refusal("spit.few-cards", "pile_not_in_use", {"card": card})
    if rank_fits(card.rank, top.rank, position.house.same_rank):
        return None
    reason = "same_rank" if card.rank == top.rank else "does_not_fit"
    fits = fitting_ranks(top, position.house.same_rank)
    return Refusal("spit.one-rank", reason, {"card": card, "top": top}, fits)


def _shift(position: SpitPosition, move: Move) -> Refusal | None:
    card = move.cards[0]
    source, target = position.top_cards(move.seat)[card], slot(move.seat, move.number)
    if source == target:
        return Refusal("spit.spaces", "there_already", {"card": card})
    if position.can_stack(source, target):
        return None
    if top := position.top(target):
        return Refusal("spit.spaces", "slot_taken", {"card": card, "top": top})
    if len(position[source]) == 1:
        return Refusal("spit.spaces", "covers_nothing", {"card": card})
    return None


def _flip(position: SpitPosition, move: Move) -> Refusal | None:
    if not position.started:
        return Refusal("spit.start", "own_pile") if move.number else None
    for seat in (move.seat, other(move.seat)):
        if position.can_play(seat):
            return Refusal("spit.stall", "can_play", {"seat": seat})
        if position.can_shift(seat):
            return Refusal("spit.stall", "can_shift", {"seat": seat})
    holders = position.seats_with_reserve()
    if len(holders) == 1:
        return _lone_flip(position, move, holders[0])
    return Refusal("spit.last-reserve", "own_pile") if move.number else None


def _lone_flip(position: SpitPosition, move: Move, holder: int) -> Refusal | None:
    if move.seat != holder:
        return Refusal("spit.last-reserve", "no_reserve", {"seat": holder})
    if move.number is None:
        return Refusal("spit.last-reserve", "choose_pile")
    if not position[centre(move.number)]:
        return Refusal("spit.last-reserve", "flip_on_empty")
    if position.lone_pile not in (None, move.number):
        return Refusal("spit.last-reserve", "keep_to_pile", {"zone": centre(position.lone_pile)})
    return None


def _claim(position: SpitPosition, move: Move) -> Refusal | None:
    if not position.round_ended:
        return Refusal("spit.slap", "round_not_over")
    if pile := position.only_pile():
        if (taker := position.taker(pile)) != move.seat:
            return Refusal("spit.few-cards", "not_the_taker", {"seat": taker})
        if move.number != pile.number:
            return Refusal("spit.few-cards", "claim_empty")
    return None


_CHECKS = {"play": _play, "shift": _shift, "flip": _flip, "claim": _claim}
