"""A Vändtia position, and what can be read off it."""

from dataclasses import dataclass
from functools import cache
from typing import Final, Literal

from cardrules.games.vandtia.house_rules import VandtiaHouseRules
from cardrules.kit import DECK, JOKER, Card, HouseRules, Outcome, Pile, Position, Zone

SWAP: Final = "swap"
ROW_SIZE = 3
"""The cards dealt to a hand, to the open row and to the hidden row."""
FOUR_OF_A_KIND = 4
STOCK, PILE, BURNED = Zone("stock"), Zone("pile"), Zone("burned")


@cache
def hand(seat: int) -> Zone:
    return Zone("hand", seat)


@cache
def open_cards(seat: int) -> Zone:
    return Zone("open", seat)


@cache
def hidden_cards(seat: int) -> Zone:
    return Zone("hidden", seat)


@dataclass(frozen=True, kw_only=True)
class VandtiaPosition(Position):
    house: VandtiaHouseRules
    turn: int | Literal["swap"] | None
    ready: tuple[int, ...]
    out: tuple[int, ...]
    clockwise: bool

    def marks(self) -> dict[str, object]:
        ready, out = list(self.ready), list(self.out)
        return {"turn": self.turn, "ready": ready, "out": out, "clockwise": self.clockwise}

    @property
    def card_to_beat(self) -> Card | None:
        return self.house.card_to_beat(self[PILE])

    @property
    def alike_on_top(self) -> int:
        """How many cards count towards four of the top card's rank."""
        pile = self[PILE]
        run = self.house.run(pile, pile[-1].rank) if pile else ()
        return sum(card.rank == pile[-1].rank for card in run)

    def seats_after(self, seat: int) -> list[int]:
        """The other players who are still in, in the direction of play."""
        clockwise = (*self.seats[seat:], *self.seats[: seat - 1])
        return [each for each in clockwise[:: 1 if self.clockwise else -1] if each not in self.out]

    def cards_left(self, seat: int) -> int:
        return len(self[hand(seat)]) + len(self[open_cards(seat)]) + len(self[hidden_cards(seat)])

    def playing_from(self, seat: int) -> Zone:
        """Where the seat's next known card comes from. It is empty if only hidden ones remain."""
        return hand(seat) if self[hand(seat)] else open_cards(seat)


def deck(seats: int, house: HouseRules | None = None) -> Pile:
    has_jokers = isinstance(house, VandtiaHouseRules) and house.jokers
    return (*DECK, *[JOKER, JOKER] * has_jokers) * (1 if seats <= 5 else 2)


def setup(seats: int, house: HouseRules | None = None) -> dict[Zone, int]:
    rows = (hand, open_cards, hidden_cards)
    dealt = {zone(seat): ROW_SIZE for seat in range(1, seats + 1) for zone in rows}
    return dealt | {STOCK: len(deck(seats, house)) - sum(dealt.values())}


def leader(position: VandtiaPosition) -> int | None:
    return position.out[0] if position.out else None


def outcome(position: VandtiaPosition) -> Outcome | None:
    winner = leader(position)
    if winner and not position.house.play_to_last:
        return {"winner": winner, "loser": None}
    playing = [seat for seat in position.seats if seat not in position.out]
    if len(playing) <= 1:
        return {"winner": winner, "loser": playing[0] if playing else None}
    in_play = (card for zone in position.piles if zone != BURNED for card in position[zone])
    if all(position.house.is_barred(card.rank) for card in in_play):
        return {"winner": winner, "loser": None}
    return None


def faces_shown(position: VandtiaPosition, seat: int, zone: Zone) -> int:
    if zone == PILE:
        # Left fanned: the card to beat, and all that count towards four of a kind.
        pile, to_beat = position[PILE], position.card_to_beat
        return len(position.house.run(pile, to_beat.rank) if to_beat else pile)
    return len(position[zone]) if zone.kind == "open" or zone == hand(seat) else 0
