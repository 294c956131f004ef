"""One question, put to the engine under one set of house rules."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

from cardrules.core.cards import DECK, Card, Pile, Rank, Suit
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
    told: Mapping[str, Pile] = field(default_factory=dict)
    """The cards whose suits the reader has given."""

    @property
    def real_cards(self) -> Pile:
        return tuple(card for pile in self.told.values() for card in pile)

    def cards(self, *groups: str | Sequence[Rank], seats: int = 2) -> list[Pile]:
        """The cards of each input, or list of ranks. Suits that were not told are made up."""
        deck = self.game.deck_under(seats, self.house)
        spare = self._spare(deck)
        piles = [self._ranks_alone(group) for group in groups]
        ranks = [*(card.rank for card in self.real_cards), *chain(*piles)]
        for rank, count in Counter(ranks).items():
            if not (most := sum(card.rank == rank for card in deck)):
                raise ImpossibleTableError("rank_not_in_deck", alike=rank)
            if count > most:
                reason = "too_many" if len(deck) < 2 * len(DECK) else "too_many_for_decks"
                raise ImpossibleTableError(reason, alike=rank, count=count, most=most)
        return [
            self.told[group]
            if isinstance(group, str) and group in self.told
            else tuple(spare[rank].pop() for rank in pile)
            for group, pile in zip(groups, piles, strict=True)
        ]

    def _ranks_alone(self, group: str | Sequence[Rank]) -> Sequence[Rank]:
        if not isinstance(group, str):
            return group
        return () if group in self.told else self.ranks[group]

    def _spare(self, deck: Pile) -> dict[Rank, list[Card]]:
        """By rank, the deck without the reader's own cards, with the first to be used last.

        Hearts can break a tie, and a copy of a real card would be named with its suit.
        """
        left, real = list(deck), self.real_cards
        for card in real:
            if card not in left:
                most = deck.count(card)
                reason = "card_again" if most else "card_not_in_deck"
                raise ImpossibleTableError(reason, card=card, count=most)
            left.remove(card)
        left.sort(key=lambda card: (card not in real, card.suit != Suit.HEARTS))
        return {rank: [card for card in left if card.rank == rank] for rank in (*Rank, Rank.JOKER)}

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
