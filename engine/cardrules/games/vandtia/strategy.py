"""The computer players of Vändtia."""

from collections.abc import Sequence

from cardrules.games.vandtia.house_rules import VandtiaHouseRules
from cardrules.games.vandtia.position import (
    FOUR_OF_A_KIND,
    PILE,
    STOCK,
    hand,
    hidden_cards,
    open_cards,
)
from cardrules.kit import Card, Move, Rank, Sight

_POWER_WORTH = {Rank.SEVEN: Rank.ACE + 1, Rank.TWO: Rank.ACE + 2, Rank.TEN: Rank.ACE + 3}
_WORTH_SAVING = Rank.QUEEN
"""While there is a stock, cards this good go one at a time: those drawn instead would be worse."""


def sharp(sight: Sight, legal: Sequence[Move]) -> Move | None:
    """Leave the best cards on the table, shed the worst, and keep a card to go out on."""
    player = _Player(sight)
    if swaps := [move for move in legal if move.verb == "swap" and player.gain(move) > 0]:
        return max(swaps, key=player.gain)
    if plays := [move for move in legal if move.verb == "play"]:
        return max(plays, key=player.merit)
    return _what_is_left(legal)


def gentle(sight: Sight, legal: Sequence[Move]) -> Move | None:
    """Keep the cards as dealt and play the lowest rank that fits, even if it is a two or a ten."""
    house = _house(sight)

    def cost(play: Move) -> tuple[Rank, int]:
        rank, count = play.cards[0].rank, len(play.cards)
        return rank, count if house.goes_on_anything(rank) else -count

    if plays := [move for move in legal if move.verb == "play"]:
        return min(plays, key=cost)
    return _what_is_left(legal)


def _what_is_left(legal: Sequence[Move]) -> Move | None:
    """Say ready, or turn a card. Taking the pile comes last among the legal moves."""
    return next((move for move in legal if move.verb != "swap"), None)


def _house(sight: Sight) -> VandtiaHouseRules:
    assert isinstance(sight.house, VandtiaHouseRules)
    return sight.house


class _Player:
    """How the sharp player judges its moves at one table."""

    def __init__(self, sight: Sight) -> None:
        self.sight, self.house, seat = sight, _house(sight), sight.seat
        self.known = sight.faces(hand(seat)) + sight.faces(open_cards(seat))
        self.has_stock = bool(sight.cards[STOCK])
        self.knows_last_card = not self.has_stock and not sight.cards[hidden_cards(seat)]
        self.next_seat = self._next_seat()

    def gain(self, swap: Move) -> int:
        held, shown = swap.cards
        return self._worth(held.rank) - self._worth(shown.rank)

    def merit(self, play: Move) -> tuple[int, ...]:
        """The reasons for a play, weightiest first."""
        rank, count = play.cards[0].rank, len(play.cards)
        worth = self._worth(rank)
        has_power = self.house.goes_on_anything(rank)
        one_at_a_time = has_power or (self.has_stock and worth >= _WORTH_SAVING)
        return (
            self._ending(play) if self.knows_last_card else 0,
            not has_power,
            self._makes_four(play) and not has_power,
            self._stops_next(play.cards[0]),
            -worth,
            -count if one_at_a_time else count,
        )

    def _worth(self, rank: Rank) -> int:
        return _POWER_WORTH.get(rank, Rank.ACE + 1) if self.house.goes_on_anything(rank) else rank

    def _ending(self, play: Move) -> int:
        """How near the play is to going out: at once, this turn, next turn, later or never."""
        rest = [card.rank for card in self.known]
        for card in play.cards:
            rest.remove(card.rank)
        if not rest:
            return 3
        if all(map(self.house.is_barred, rest)):
            return -1
        if len({rank for rank in rest if not self._plays_again(rank)}) > 1:
            return 0
        return 2 if self._plays_again(play.cards[0].rank) or self._makes_four(play) else 1

    def _plays_again(self, rank: Rank) -> bool:
        return rank == Rank.TEN or (rank == Rank.TWO and self.house.two_plays_again)

    def _makes_four(self, play: Move) -> bool:
        below = self.sight.faces(PILE) if self.house.four_across_turns else []
        alike = sum(card.rank == play.cards[0].rank for card in below)
        return alike + len(play.cards) >= FOUR_OF_A_KIND

    def _stops_next(self, card: Card) -> bool:
        """Whether the next player is down to open cards, and none of them would fit."""
        if self.sight.cards[hand(self.next_seat)]:
            return False
        shown = self.sight.faces(open_cards(self.next_seat))
        return bool(shown) and not any(self.house.fits(each.rank, card) for each in shown)

    def _next_seat(self) -> int:
        me = self.sight.seat
        playing = [zone.seat for zone, cards in self.sight.cards.items() if zone.seat and cards]
        return min(playing, key=lambda seat: (seat <= me, seat))
