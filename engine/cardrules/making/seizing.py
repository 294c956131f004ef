"""Making a task from here: a draft from a game, an example or a referee's verdict.

A game may still be going on, so no draft has the face of a card that the reader has not seen.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any, cast

from cardrules.core.cards import Card
from cardrules.core.fields import Field, InputError
from cardrules.core.game import Accepted, AnyGame, Refusal
from cardrules.core.house_rules import HouseRules
from cardrules.core.notation import Move
from cardrules.core.position import Position, Spot
from cardrules.core.shuffle import Dice
from cardrules.making.draft import Draft, Story, replayed
from cardrules.making.limits import MOST_EXAMPLE_MOVES
from cardrules.making.spread import Spread, read_spread
from cardrules.referee.hearing import Hearing, Question
from cardrules.tutor import READER
from cardrules.tutor.exercise import Played

_DEALS = 200
_SHUFFLES = 3
_REPLAYED_MOVES = 2_000
"""The budget for finding other cards with which a game goes the same way."""


def from_table(game: AnyGame, position: Position, seed: int) -> Draft:
    """The cards that the reader sees stay, and the rest are dealt anew."""
    house, sight = position.house, game.sight(position, READER)
    seen = Spread.of(game, position).with_piles(sight.cards)
    is_over, fallback = bool(game.outcome(position)), None
    for spread in (seen._replace(seed=each) for each in range(seed, seed + _DEALS)):
        if (world := spread.possible(house)) and bool(game.outcome(world)) == is_over:
            fallback = fallback or spread
            if game.sight(world, READER)[:3] == sight[:3]:
                return Draft(house, spread.plainest(house))
    return Draft(house, fallback or seen._replace(seed=seed))


def from_game(game: AnyGame, start: Position, moves: Sequence[Move], at: int, seed: int) -> Draft:
    """The table after `at` moves, and as much of the game round it as an example can hold."""
    played = replayed(game, start, [*map(str, moves)])
    tables = [start, *(move.after for move in played)]
    draft = from_table(game, tables[at], seed)
    first = max(0, min(at - MOST_EXAMPLE_MOVES // 2, len(moves) - MOST_EXAMPLE_MOVES))
    last = first + MOST_EXAMPLE_MOVES
    if not (told := moves[first:last]):
        return draft
    opening = tables[first]
    if not game.outcome(tables[-1]):
        opening = _disguised(game, told, played[first:last], seed)
    story = Story.of(Spread.of(game, opening), told)
    # In a review, the example is to begin at the step on show.
    begun = sum(done <= at - first for done in accumulate(len(step.do) for step in story.steps))
    return draft._replace(story=story._replace(first=begun if begun < story.last else 0))


def _disguised(
    game: AnyGame, moves: Sequence[Move], played: Sequence[Played], seed: int
) -> Position:
    """The opening with the unseen cards in other places, as far as the moves allow."""
    opening, written, dice = played[0].before, [*map(str, moves)], Dice(seed)
    wanted = _as_seen(game, played)
    sights = (game.sight(opening, READER).cards, *wanted)
    seen = {card for sight in sights for pile in sight.values() for card in pile}
    seen |= {card for move in moves for card in move.cards}
    piles = opening.piles.items()
    spots = [Spot(z, at) for z, pile in piles for at, card in enumerate(pile) if card not in seen]

    def dealt(cards: Sequence[Card], seed: int) -> Position | None:
        laid = {zone: [*pile] for zone, pile in piles}
        for spot, card in zip(spots, cards, strict=True):
            laid[spot.zone][spot.index] = card
        spread = Spread.of(game, opening).with_piles({z: tuple(p) for z, p in laid.items()})
        try:
            other = spread._replace(seed=seed).position(opening.house)
            return other if _as_seen(game, replayed(game, other, written)) == wanted else None
        except InputError:
            return None

    cards = [opening[spot.zone][spot.index] for spot in spots]
    # A deal's number can be worked out from its seed, which only a later shuffle needs.
    kept_seed = seed if dealt(cards, seed) else opening.seed
    for _ in range(_SHUFFLES):
        if other := dealt(dice.mixed(sorted(cards)), kept_seed):
            return other
    # The moves say something of the unseen cards, as a pass does. So they change two by two.
    best = replace(opening, seed=kept_seed)
    for one, another in _pairs(len(cards), _REPLAYED_MOVES // len(moves), dice):
        swapped = [*cards]
        swapped[one], swapped[another] = cards[another], cards[one]
        if other := dealt(swapped, kept_seed):
            best, cards = other, swapped
    return best


def _pairs(cards: int, count: int, dice: Dice) -> Iterator[tuple[int, int]]:
    """The seats' cards come first in a position, and matter most."""
    return ((at % cards, dice.below(cards)) for at in range(min(count, 3 * cards)))


def _as_seen(game: AnyGame, played: Sequence[Played]) -> list[Any]:
    return [game.sight(move.after, READER).cards for move in played]


class _Watched:
    """A game that notes the tables which the referee sets up, and the moves tried at them."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self.tables: dict[Position, Field] = {}
        self.tries: list[tuple[Position, Move, Accepted[Any] | Refusal]] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)

    def read_position(self, source: Field, house: HouseRules) -> Position:
        position: Position = self._game.read_position(source, house)
        self.tables[position] = source
        return position

    def play(self, position: Position, move: Move) -> Accepted[Any] | Refusal:
        self.tries.append((position, move, verdict := self._game.play(position, move)))
        return verdict


def from_verdict(question: Question, hearing: Hearing) -> Draft | None:
    """The table that the verdict was given at, and the move that it was about.

    None where there is no table with play left in it. Raises ImpossibleTableError.
    """
    game, watched = hearing.game, _Watched(hearing.game)
    finding = question.judge(replace(hearing, game=cast(AnyGame, watched)))

    def likeness(tried: tuple[Position, Move, Accepted[Any] | Refusal]) -> tuple[bool, bool]:
        *_, verdict = tried
        rules = [verdict.rule] if isinstance(verdict, Refusal) else [e.rule for e in verdict.events]
        return isinstance(verdict, Refusal) == (finding.kind == "no"), finding.rule in rules

    own = [each for each in reversed(watched.tries) if each[1].seat == READER]
    if own:
        position, move, _ = max(own, key=likeness)
        moves: tuple[str, ...] = (move.action,)
    elif watched.tables:
        position, moves = [*watched.tables][-1], ()
    else:
        return None
    if game.outcome(position):
        return None
    source = watched.tables.get(position)
    spread = read_spread(game, source) if source else Spread.of(game, position)
    return Draft(hearing.house, spread, moves=moves, teaches=finding.rule)
