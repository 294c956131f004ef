"""One question, put to the engine under one set of house rules."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardrules.core.cards import DECK, Pile, Rank, Suit
from cardrules.core.fields import Field, InputError
from cardrules.core.game import Accepted, AnyGame
from cardrules.core.house_rules import HouseRules
from cardrules.core.notation import Move, write_pile
from cardrules.core.position import Position
from cardrules.referee.finding import Finding, ImpossibleTableError
from cardrules.referee.inputs import Input


@dataclass(frozen=True)
class Hearing:
    game: AnyGame
    house: HouseRules
    ranks: Mapping[str, tuple[Rank, ...]]
    choices: Mapping[str, str]

    def cards(self, *groups: str | Sequence[Rank], seats: int = 2) -> list[Pile]:
        """Real cards for each input, or list of ranks. Hearts, which can break a tie, come last."""
        piles = [self.ranks[group] if isinstance(group, str) else group for group in groups]
        deck = sorted(
            self.game.deck_under(seats, self.house), key=lambda card: card.suit != Suit.HEARTS
        )
        left = {rank: [card for card in deck if card.rank == rank] for rank in (*Rank, Rank.JOKER)}
        for rank, count in Counter(rank for pile in piles for rank in pile).items():
            if count > (most := len(left[rank])):
                reason = "too_many" if len(deck) < 2 * len(DECK) else "too_many_for_decks"
                raise ImpossibleTableError(reason, alike=rank, count=count, most=most)
        return [tuple(left[rank].pop() for rank in pile) for pile in piles]

    def position(self, **written: object) -> Any:
        """A position in the game's notation. What the reader did not tell is `?`, a filler."""
        try:
            return self.game.read_position(Field(written), self.house)
        except InputError as error:
            raise ImpossibleTableError(error.code) from error

    def accepted(self, position: Position, move: Move) -> Accepted[Any]:
        """A move that the question has set its table up to allow."""
        result = self.game.play(position, move)
        assert isinstance(result, Accepted), result
        return result

    def is_owed_to(self, switch: str, position: Position, move: Move) -> bool:
        """Whether an accepted move would be refused with this house rule turned the other way."""
        return bool(self.game.check(replace(position, house=self.house.flipped(switch)), move))


@dataclass(frozen=True)
class Question:
    name: str
    inputs: tuple[Input, ...]
    judge: Callable[[Hearing], Finding]
    """Builds a position, asks the game, and reports nothing that a filler caused."""


def written(cards: Pile, fillers: int = 0) -> str:
    """A pile with these cards on top of some fillers."""
    return "? " * fillers + write_pile(cards)
