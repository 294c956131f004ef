"""Choosing the deal for a beginner's first game. The build does it."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from cardrules.bots import computer_move
from cardrules.core.game import AnyGame, Refusal
from cardrules.core.house_rules import HouseRules
from cardrules.core.wording import Catalogue
from cardrules.matches.coach import Coach
from cardrules.matches.host import Host, Turn
from cardrules.matches.match import Match, Setup
from cardrules.tutor import READER

MOST_MOVES = 40
"""Of the reader's. Waiting is no move."""
_DEALS, _FINALISTS = 120, 8
_MOST_TURNS = 1000


class Rehearsal(NamedTuple):
    seed: int
    is_won: bool
    moves: int
    rules: tuple[str, ...]
    """Those that the coach told, or with no coach those that the events name."""


def first_setup(game: AnyGame, seed: int, house: HouseRules | None = None) -> Setup:
    seats, house = game.seat_counts[0], house or game.house_rules()
    return Setup(game, house, seed, seats, clock=False, scores=(0,) * seats, first=True)


def choose_deal(
    game: AnyGame,
    main_rules: Collection[str],
    catalogue: Catalogue,
    house: HouseRules | None = None,
) -> Rehearsal:
    """Of the deals that the hints win soon enough, the one that brings up the most main rules.

    With none so short it is the shortest win, and with no win the shortest game.
    """

    def merit(each: Rehearsal) -> tuple[int, ...]:
        is_short = each.is_won and each.moves <= MOST_MOVES
        return each.is_won, is_short * (1 + len(set(each.rules) & set(main_rules))), -each.moves

    play = partial(rehearse, game, house=house)
    tried = sorted((play(seed) for seed in range(1, _DEALS + 1)), key=merit, reverse=True)
    finalists = [play(each.seed, catalogue) for each in tried[:_FINALISTS]]

    def is_forgiving(each: Rehearsal) -> bool:
        """A child does not follow every hint."""
        return merit(each)[1] > 0 and play(each.seed, strength="gentle").is_won

    return max(finalists, key=lambda each: (each.is_won, is_forgiving(each), merit(each)))


def rehearse(
    game: AnyGame,
    seed: int,
    catalogue: Catalogue | None = None,
    strength: str = "sharp",
    house: HouseRules | None = None,
) -> Rehearsal:
    """Play a first game as the hints would. With a catalogue, the coach looks on."""
    setup = first_setup(game, seed, house)
    host = Host(setup, catalogue) if catalogue else None
    turn, moves = Turn(Match.dealt(setup)), 0
    topics: list[str] = []
    for _ in range(_MOST_TURNS):
        match = turn.match
        if host:
            topics += tip.topics if (tip := Coach(host, topics).tip(turn)) else ()
        else:
            # As the coach does, it passes over what the computer merely does in its turn.
            told = (each.events[each.seat != READER and not game.is_race :] for each in turn.played)
            topics += (event.rule for events in told for event in events)
        if match.outcome:
            break
        own = computer_move(game, match.position, READER, strength, match.idle)
        match = match._replace(waiting=match.waiting or not own)
        move = own or match.computer_wish()
        if not move or isinstance(made := match.make(move), Refusal):
            break
        turn, moves = Turn(made[0], moves=[move], played=[made[1]]), moves + bool(own)
    is_won = (turn.match.outcome or {}).get("winner") == READER
    return Rehearsal(seed, is_won, moves, tuple(rule for rule in game.rules if rule in topics))
