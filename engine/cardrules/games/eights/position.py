"""A position of Vri åtter, and what can be read off it."""

from dataclasses import dataclass

from cardrules.kit import Area, Card, HouseRules, Rank, Suit, TurnPosition, Zone, one_of

HAND = Area("hand", dealt=5, faces="owner")
STOCK, PILE = Zone("stock"), Zone("pile")


@dataclass(frozen=True)
class EightsHouseRules(HouseRules):
    several: bool = False
    finish_on_eight: bool = True
    draw_limit: int = one_of(1, 3, False, default=3)
    free_draw: bool = False


@dataclass(frozen=True, kw_only=True)
class EightsPosition(TurnPosition):
    house: EightsHouseRules
    suit: Suit | None = None
    """The one that was named with the eight on top."""
    drawn: int = 0
    """In this turn."""

    def fits(self, card: Card) -> bool:
        top = self[PILE][-1]
        return card.rank in (Rank.EIGHT, top.rank) or card.suit == (self.suit or top.suit)

    def is_barred(self, seat: int) -> bool:
        """Whether the seat is down to an eight that it may not go out on."""
        ranks = [card.rank for card in self[HAND.of(seat)]]
        return ranks == [Rank.EIGHT] and not self.house.finish_on_eight

    def a_play(self, seat: int) -> Card | None:
        """A card that the seat could play. An eight is the last to be suggested."""
        fitting = () if self.is_barred(seat) else filter(self.fits, self[HAND.of(seat)])
        return min(fitting, key=lambda card: card.rank == Rank.EIGHT, default=None)

    @property
    def has_cards_to_draw(self) -> bool:
        return bool(self[STOCK]) or len(self[PILE]) > 1

    @property
    def has_drawn_the_limit(self) -> bool:
        return bool(self.house.draw_limit) and self.drawn >= self.house.draw_limit

    @property
    def is_blocked(self) -> bool:
        return not self.has_cards_to_draw and not any(map(self.a_play, self.seats))


def points(card: Card) -> int:
    """What a card counts when it is left in a hand."""
    return {Rank.EIGHT: 50, Rank.ACE: 1}.get(card.rank, min(int(card.rank), 10))
