"""A whole game, or a match of several rounds, as it goes on. The page keeps the clock."""

from itertools import takewhile
from operator import add
from typing import NamedTuple

from cardrules.bots import STRENGTHS, computer_move
from cardrules.core.fields import Field
from cardrules.core.game import AnyGame, Refusal
from cardrules.core.house_rules import HouseRules
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.core.registry import Registry
from cardrules.core.view import Outcome
from cardrules.kit.area_game import AreaGame
from cardrules.tutor.exercise import Played

MOST_IDLE = 200
"""Moves without progress, after which the table agrees a draw."""
_SEEDS_A_ROUND = 1000
"""Each shuffle uses up a seed, so rounds start well apart."""


class Setup(NamedTuple):
    """What is agreed before a round is dealt. With the moves, it is all that a saved game holds."""

    game: AnyGame
    house: HouseRules
    seed: int
    seats: int = 2
    people: int = 1
    """They have the first seats, and the computer has the rest."""
    strength: str = "gentle"
    clock: bool = True
    """Without one, the computer moves in a race only while the reader waits."""
    refill: bool = False
    target: int | None = None
    """The total that ends a match. None for a single round."""
    round: int = 1
    scores: tuple[int, ...] = ()
    """Before this round."""
    first: bool = False
    """A beginner's first game. It has no countdown, and its game may end it early."""
    lead: int = 1
    """Who begins the first round, in a game whose lead moves on."""

    @property
    def round_lead(self) -> int:
        return (self.lead + self.round - 2) % self.seats + 1 if self.game.lead_moves_on else 1

    @property
    def round_seed(self) -> int:
        return self.seed + _SEEDS_A_ROUND * (self.round - 1)

    def written(self) -> dict[str, object]:
        unwritten = ("house", "first", *(["lead"] if self.lead == 1 else []))
        plain = {key: value for key, value in self._asdict().items() if key not in unwritten}
        return plain | {"game": self.game.name, "rules": self.house.switches()}


def is_scored(game: AnyGame) -> bool:
    """Whether its rounds can be played as a match."""
    return not {"points", "scores"}.isdisjoint(game.outcome_keys)


def are_scores(value: object, seats: int) -> bool:
    """An older game's outcome may hold anything under `scores`."""
    if not isinstance(value, tuple | list):
        return False
    return len(value) == seats and all(isinstance(each, int) for each in value)


def read_setup(games: Registry, source: Field) -> Setup:
    game = games.read(source["game"])
    seats = source["seats"].integer() if source["seats"].given else game.seat_counts[0]
    if seats not in game.seat_counts:
        raise source["seats"].error("unknown_choice", value=seats, known=tuple(game.seat_counts))
    scores = tuple(score.integer() for score in source["scores"].items()) or (0,) * seats
    if len(scores) != seats:
        raise source["scores"].error("wrong_row", found=len(scores), wanted=seats)
    people, target = source["people"], source["target"]
    return Setup(
        game,
        game.read_house_rules(source["rules"]),
        seed=source["seed"].integer(),
        seats=seats,
        people=people.numbered("seat", 2 if game.is_race else 1) if people.given else 1,
        strength=source["strength"].choice(STRENGTHS) if source["strength"].given else "gentle",
        clock=source["clock"].flag(default=True),
        refill=source["refill"].flag(),
        target=target.at_least(1) if target.given and is_scored(game) else None,
        round=source["round"].at_least(1) if source["round"].given else 1,
        scores=scores,
        first=source["first"].flag(),
        lead=source["lead"].numbered("seat", seats) if source["lead"].given else 1,
    )


class Match(NamedTuple):
    setup: Setup
    position: Position
    idle: int = 0
    waiting: bool = False
    """The reader has said "I can't play", and has had no move since."""
    last_move: Move | None = None
    """The move that has ended a first game early. The position is then the one before it."""

    @classmethod
    def dealt(cls, setup: Setup) -> "Match":
        game = setup.game
        return cls(
            setup, game.deal_to(setup.round_lead, setup.seats, setup.round_seed, setup.house)
        )

    @property
    def ending(self) -> Outcome | None:
        """How a first game has ended, if that is before the game itself."""
        move = self.last_move
        return move and self.setup.game.first_game_outcome(self.position, move)

    @property
    def on_the_table(self) -> Position:
        made = self.last_move and self.make(self.last_move)
        return self.position if not made or isinstance(made, Refusal) else made[1].after

    @property
    def is_agreed_draw(self) -> bool:
        return self.idle >= MOST_IDLE and not self.setup.game.outcome(self.position)

    @property
    def outcome(self) -> Outcome | None:
        """Of this round. A player who had already won keeps the win through an agreed draw."""
        if self.is_agreed_draw:
            game = self.setup.game
            if isinstance(game, AreaGame) and "scores" in game.outcome_keys:
                return game.ended(self.position, game.leader(self.position))
            return {"winner": game.leader(self.position)}
        return self.setup.game.outcome(self.position) or self.ending

    @property
    def countdown(self) -> Move | None:
        """The move that starts a race by itself."""
        return None if self.setup.first else self.setup.game.starting_move(self.position)

    @property
    def round_scores(self) -> tuple[int, ...]:
        outcome = self.outcome or {}
        if are_scores(outcome.get("scores"), self.setup.seats):
            return tuple(outcome["scores"])
        winner, points = outcome.get("winner"), outcome.get("points") or 0
        return tuple(points * (seat == winner) for seat in self.position.seats)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(add, self.setup.scores, self.round_scores))

    @property
    def winners(self) -> tuple[int, ...]:
        """Of the match if it has ended, where equal totals share the win. Or else of the round."""
        if not (outcome := self.outcome):
            return ()
        if not self.setup.target or self.next_round:
            return (outcome["winner"],) if outcome["winner"] else ()
        best = (min if self.setup.game.lowest_wins else max)(scores := self.scores)
        return tuple(seat for seat, score in enumerate(scores, start=1) if score == best)

    @property
    def next_round(self) -> Setup | None:
        """What follows a round that has ended with the match still open."""
        setup = self.setup
        if not self.outcome or not setup.target or max(self.scores) >= setup.target:
            return None
        return setup._replace(round=setup.round + 1, scores=self.scores)

    def make(self, move: Move) -> "tuple[Match, Played] | Refusal":
        """One move, by a person or the computer alike."""
        game = self.setup.game
        verdict = game.play(self.position, move)
        if isinstance(verdict, Refusal):
            return verdict
        idle = 0 if any(map(game.is_progress, verdict.events)) else self.idle + 1
        waiting = self.waiting and not game.can_move(verdict.position, 1)
        played = Played(move.seat, self.position, verdict.position, verdict.events)
        ended = self._replace(last_move=move)
        if self.setup.first and ended.ending and not game.outcome(verdict.position):
            return ended, _without_sequel(played)
        return Match(self.setup, verdict.position, idle, waiting), played

    def refill_move(self, seat: int) -> Move | None:
        """The move that automatic refill would now make for a person."""
        verb = self.setup.game.refill_verb
        if not (verb and self.setup.refill and seat <= self.setup.people):
            return None
        move = Move(seat, verb)
        return None if self.setup.game.check(self.position, move) else move

    def computer_wish(self) -> Move | None:
        """The move that a computer player wants to make now, if any does."""
        setup, game, position = self.setup, self.setup.game, self.position
        if self.outcome or game.starting_move(position):
            return None
        seats = position.seats[setup.people :]
        # A player with no cards left has nothing to wait for, and says so at once.
        if game.is_race and not setup.clock and all(map(position.cards_of, seats)):
            silent = game.is_stuck(position, 1) and not self.waiting
            if silent or game.can_move(position, 1):
                return None
        wishes = (computer_move(game, position, seat, setup.strength, self.idle) for seat in seats)
        return next(filter(None, wishes), None)


def _without_sequel(played: Played) -> Played:
    """What follows the end of a first game belongs to a round that is never played."""
    events = tuple(takewhile(lambda event: event.kind == played.events[0].kind, played.events))
    piles = played.before.piles.thaw()
    for event in events:
        piles |= event.carried_out(piles)
    return played._replace(after=played.after.with_piles(piles), events=events)
