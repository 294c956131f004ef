"""Vändtia's house rules, and what each rank can do under them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from cardrules.kit import Card, HouseRules, Pile, Rank, power

PLAIN = tuple(rank for rank in Rank if rank not in (Rank.TWO, Rank.TEN, Rank.ACE))
"""The ranks that have nothing special about them, and so can be given a power."""
Power = Rank | Literal[False]


@dataclass(frozen=True)
class VandtiaHouseRules(HouseRules):
    sevens_reset: bool = power(Rank.SEVEN)
    start_from_three: bool = False
    play_to_last: bool = False
    two_plays_again: bool = True
    four_across_turns: bool = True
    finish_on_special: bool = False
    no_chance: bool = False
    free_chance: bool = False
    free_pickup: bool = False
    hidden_must_beat: bool = False
    jokers: bool = False
    lower: Power = power(*PLAIN, common=[Rank.SEVEN])
    see_through: Power = power(*PLAIN, common=[Rank.THREE])
    skip: Power = power(*PLAIN, common=[Rank.EIGHT], jokers="jokers")
    reverse: Power = power(*PLAIN, jokers="jokers")

    may_be_set_aside = ("no_chance", "jokers", "lower", "see_through", "skip", "reverse")
    named_ways: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "idiot": {
            "start_from_three": True,
            "play_to_last": True,
            "two_plays_again": False,
            "finish_on_special": True,
            "free_chance": True,
            "free_pickup": True,
        },
        "palace": {
            "two_plays_again": False,
            "finish_on_special": True,
            "no_chance": True,
            "lower": 7,
            "see_through": 3,
        },
    }

    def named_ranks(self) -> Mapping[str, Sequence[Rank]]:
        ranks = [*Rank, *[Rank.JOKER] * self.jokers]
        on_anything = [rank for rank in ranks if self.goes_on_anything(rank)]
        powers = {name: getattr(self, name) for name in ("lower", "see_through", "skip", "reverse")}
        return {
            "on_anything": on_anything,
            "on_an_ace": [Rank.ACE, *on_anything],
            "barred": sorted([Rank.ACE, *on_anything]),
            **{name: [rank] for name, rank in powers.items() if rank},
        }

    def resets(self, rank: Rank) -> bool:
        """Whether anything goes on this rank."""
        return rank == Rank.TWO or (rank == Rank.SEVEN and self.sevens_reset)

    def is_see_through(self, rank: Rank) -> bool:
        return rank in (self.see_through, Rank.JOKER)

    def goes_on_anything(self, rank: Rank) -> bool:
        return rank == Rank.TEN or self.resets(rank) or self.is_see_through(rank)

    def card_to_beat(self, pile: Sequence[Card]) -> Card | None:
        """What the next card is judged against."""
        return next((card for card in reversed(pile) if not self.is_see_through(card.rank)), None)

    def fits(self, rank: Rank, to_beat: Card | None) -> bool:
        if to_beat is None or self.goes_on_anything(rank) or self.resets(to_beat.rank):
            return True
        return rank <= to_beat.rank if to_beat.rank == self.lower else rank >= to_beat.rank

    def run(self, pile: Pile, rank: Rank) -> Pile:
        """The top of the pile that counts towards four of this rank, down to its lowest card."""
        depth = 0
        for above, card in enumerate(reversed(pile)):
            if card.rank == rank:
                depth = above + 1
            elif not self.is_see_through(card.rank):
                break
        return pile[len(pile) - depth :]

    def is_barred(self, rank: Rank) -> bool:
        """Whether a player may not go out on this rank."""
        return not self.finish_on_special and (rank == Rank.ACE or self.goes_on_anything(rank))

    def rule_of(self, rank: Rank) -> str:
        """The rule that lets this rank go on anything."""
        if rank == self.see_through:
            return "vandtia.see-through"
        return f"vandtia.{rank.name.lower()}"
