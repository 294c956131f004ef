"""Whole games between computer players, with no page and no clock."""

from collections.abc import Callable, Sequence
from random import Random
from time import process_time
from typing import NamedTuple

from cardrules.bots import STRENGTHS, computer_move
from cardrules.core.fields import Field
from cardrules.core.house_rules import HouseRules, Setting, rank_of, turned, values_of
from cardrules.core.notation import Move
from cardrules.core.registry import SHIPPED
from cardrules.matches.match import Match, read_setup

LOWEST = "lowest"
"""The yardstick in Vändtia: it never swaps, and always plays the lowest card that fits."""
RANDOM = "random"
"""The yardstick in Vri åtter: any legal move, each as likely as another."""
MOST_MOVES = 50_000
"""A game that is still going on by then counts as unfinished."""


class Result(NamedTuple):
    finished: bool
    winner: int | None
    drawn: bool
    """Agreed or blocked, even if somebody had gone out before."""
    moves: int
    rounds: int
    thinking: float
    """Seconds of processor time that all the players took to choose."""


def tossed_rules(game: str, seed: int) -> HouseRules:
    """Any house rules. A toss leaves a rank's power off, and a later one may take its rank."""
    house, toss = SHIPPED[game].house_rules(), Random(-seed).random
    for switch, values in values_of(type(house)).items():
        setting = Setting(switch, values[int(toss() * len(values))])
        if not (len(values) > 2 and rank_of(house, setting) and toss() < 0.5):
            house = turned(house, setting)
    return house


def play_out(game: str, players: Sequence[str], seed: int, rules: dict[str, object]) -> Result:
    setup = read_setup(
        SHIPPED, Field({"game": game, "seats": len(players), "seed": seed, "rules": rules})
    )
    match, coin = Match.dealt(setup), Random(seed).random
    moves, rounds, thinking = 0, 0, 0.0
    last: Move | None = None
    while not match.outcome and moves < MOST_MOVES:
        began = process_time()
        if move := setup.game.starting_move(match.position):
            rounds += 1
        else:
            order = _order(match, last, coin())
            wishes = (_wish(match, seat, players[seat - 1], coin) for seat in order)
            move = next(filter(None, wishes), None)
        thinking += process_time() - began
        if not move:
            break
        made = match.make(move)
        assert isinstance(made, tuple), f"{move} was refused in deal {seed}"
        match, last, moves = made[0], move, moves + 1
    outcome = match.outcome or {}
    last_place = "loser" if rules.get("play_to_last") else "winner"
    drawn = bool(outcome) and not outcome.get(last_place)
    return Result(bool(outcome), outcome.get("winner"), drawn, moves, rounds, thinking)


def _order(match: Match, last: Move | None, toss: float) -> Sequence[int]:
    """Who gets to move first. Racers are equally quick, and a refill takes no time."""
    game, seats = match.setup.game, match.position.seats
    if not game.is_race:
        turn = match.position.marks()["turn"]
        return [turn] if isinstance(turn, int) else seats
    first = last.seat if last and last.verb == game.refill_verb else 1 + (toss < 0.5)
    return first, 3 - first


def _wish(match: Match, seat: int, player: str, coin: Callable[[], float]) -> Move | None:
    game = match.setup.game
    if player in STRENGTHS:
        return computer_move(game, match.position, seat, player, match.idle)
    if player == RANDOM:
        moves = game.legal_moves(match.position, seat)
        return moves[int(coin() * len(moves))]
    legal = [move for move in game.legal_moves(match.position, seat) if move.verb != "swap"]
    singles = [move for move in legal if len(move.cards) == 1]
    return min(singles, key=lambda move: move.cards[0].rank, default=next(iter(legal), None))
