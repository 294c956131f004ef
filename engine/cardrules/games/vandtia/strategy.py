"""The computer players of Vändtia."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from cardrules.games.vandtia.house_rules import VandtiaHouseRules
from cardrules.games.vandtia.position import (
    FOUR_OF_A_KIND,
    PILE,
    ROW_SIZE,
    STOCK,
    hand,
    hidden_cards,
    open_cards,
)
from cardrules.kit import Move, Rank, Sight

_POWER_WORTH = {Rank.SEVEN: Rank.ACE + 1, Rank.TWO: Rank.ACE + 2, Rank.TEN: Rank.ACE + 3}
_WORTH_SAVING = Rank.QUEEN
"""While there is a stock, cards this good go one at a time: those drawn instead would be worse."""
_NEARLY_OUT = 3
"""A player with so few cards is worth skipping, or turning away from."""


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
        self.pile = tuple(sight.faces(PILE))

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
            not self._skips_in_vain(play),
            self._stops_next(play),
            self._leeway(play),
            self._squeezes_next(play),
            -worth,
            -count if one_at_a_time else count,
        )

    def _worth(self, rank: Rank) -> int:
        return _POWER_WORTH.get(rank, Rank.ACE + 1) if self.house.goes_on_anything(rank) else rank

    def _ending(self, play: Move) -> int:
        """How near the play is to going out: at once, this turn, next turn, later or never."""
        if not (rest := self._rest(play)):
            return 3
        if all(map(self.house.is_barred, rest)):
            return -1
        if len({rank for rank in rest if not self._plays_again(rank)}) > 1:
            return 0
        again = self._plays_again(play.cards[0].rank) or self._makes_four(play)
        return 2 if again or (not self._next_seat(play) and not self._skips_in_vain(play)) else 1

    def _rest(self, play: Move) -> list[Rank]:
        rest = [card.rank for card in self.known]
        for card in play.cards:
            rest.remove(card.rank)
        return rest

    def _plays_again(self, rank: Rank) -> bool:
        return rank == Rank.TEN or (rank == Rank.TWO and self.house.two_plays_again)

    def _makes_four(self, play: Move) -> bool:
        rank = play.cards[0].rank
        below = self.house.run(self.pile, rank) if self.house.four_across_turns else ()
        return sum(card.rank == rank for card in below) + len(play.cards) >= FOUR_OF_A_KIND

    def _skips_in_vain(self, play: Move) -> bool:
        """Whether the turn would come straight back, with no known card to follow this one."""
        if self._next_seat(play) or self._makes_four(play):
            return False
        held = [card for card in self.sight.faces(hand(self.sight.seat)) if card not in play.cards]
        rest = [card.rank for card in held] or self._rest(play)
        return not any(self._fits_after(play, rank) for rank in rest)

    def _stops_next(self, play: Move) -> bool:
        """Whether the next player is down to open cards, and none of them would fit."""
        if not (seat := self._next_seat(play)) or self.sight.cards[hand(seat)]:
            return False
        shown = self.sight.faces(open_cards(seat))
        return bool(shown) and not any(self._fits_after(play, each.rank) for each in shown)

    def _leeway(self, play: Move) -> int:
        """How far from going out the player is who gets the turn. Only a near end counts."""
        seat = self._next_seat(play)
        return min(self._cards_left[seat], _NEARLY_OUT + 1) if seat else _NEARLY_OUT + 1

    def _squeezes_next(self, play: Move) -> bool:
        """Whether it calls for a low card from a small hand, which has shed those by now."""
        is_small = 0 < len(self.sight.cards[hand(self._others[0])]) <= ROW_SIZE
        return play.cards[0].rank == self.house.lower and is_small and not self.has_stock

    def _fits_after(self, play: Move, rank: Rank) -> bool:
        return self.house.fits(rank, self.house.card_to_beat(self.pile + play.cards))

    def _next_seat(self, play: Move) -> int | None:
        """Who follows a play that ends the turn. None if all the others are skipped."""
        rank = play.cards[0].rank
        others = self._others[::-1] if rank == self.house.reverse else self._others
        return next(iter(others[len(play.cards) * (rank == self.house.skip) :]), None)

    @cached_property
    def _cards_left(self) -> Counter[int]:
        left: Counter[int] = Counter()
        for zone, cards in self.sight.cards.items():
            if zone.seat and cards:
                left[zone.seat] += len(cards)
        return left

    @cached_property
    def _others(self) -> list[int]:
        """Those who are still in, in the direction of play."""
        me, is_clockwise = self.sight.seat, self.sight.facts.get("clockwise", True)
        others = (seat for seat in self._cards_left if seat != me)
        return sorted(others, key=lambda seat: (seat < me, seat), reverse=not is_clockwise)
