"""Reading a Vändtia position, and rejecting the impossible ones."""

from dataclasses import replace
from functools import partial
from typing import Literal

from cardrules.games.vandtia.position import (
    ROW_SIZE,
    STOCK,
    SWAP,
    VandtiaPosition,
    hand,
    hidden_cards,
    open_cards,
    outcome,
)
from cardrules.kit import Field, PileKey, Position, PositionFormat

FORMAT = PositionFormat(
    seat_keys=(PileKey("hand"), PileKey("open"), PileKey("hidden")),
    table_keys=(PileKey("stock"), PileKey("pile"), PileKey("burned")),
    marks=("turn", "ready", "out", "clockwise"),
)


def complete(piles: Position, source: Field) -> VandtiaPosition:
    position = VandtiaPosition(
        **vars(piles),
        turn=_read_turn(source, len(piles.seats)),
        ready=source["ready"].seats(len(piles.seats)),
        out=source["out"].seats(len(piles.seats)),
        clockwise=source["clockwise"].flag(default=True),
    )
    source["players"].each(partial(_check_player, position))
    if position.ready and position.turn != SWAP:
        raise source["ready"].error("ready_after_swap")
    if outcome(position):
        return replace(position, turn=None, ready=())
    _check_turn(position, source)
    return position


def _read_turn(source: Field, seats: int) -> int | Literal["swap"] | None:
    turn = source["turn"]
    if not turn.given:
        return None if "turn" in source else 1
    if isinstance(turn.value, str):
        if turn.word() != SWAP:
            raise turn.error("not_a_turn", value=turn.value)
        return SWAP
    return turn.numbered("seat", seats)


def _check_player(position: VandtiaPosition, seat: int, player: Field) -> None:
    for zone in (open_cards(seat), hidden_cards(seat)):
        if (size := len(position[zone])) > ROW_SIZE:
            raise player[zone.kind].error("row_too_long", key=zone.kind, found=size)
    if position[STOCK] and not position[hand(seat)]:
        raise player["hand"].error("empty_hand_with_stock", value=seat)
    if (seat in position.out) == bool(position.cards_left(seat)):
        raise player.error("out_with_cards" if seat in position.out else "not_out", value=seat)


def _check_turn(position: VandtiaPosition, source: Field) -> None:
    if position.turn is None:
        raise source["turn"].error("no_turn")
    if position.turn in position.out:
        raise source["turn"].error("turn_of_player_out", value=position.turn)
    if position.turn == SWAP:
        for seat, player in enumerate(source["players"].items(), start=1):
            if not position[hand(seat)]:
                raise player["hand"].error("empty_hand_in_swap", value=seat)
        if len(position.ready) == len(position.seats):
            raise source["ready"].error("all_ready")
