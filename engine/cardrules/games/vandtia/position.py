"""A Vändtia position, and what can be read off it."""

from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from typing import Final, Literal

from cardrules.kit import DECK, Card, HouseRules, Outcome, Pile, Position, Rank, Zone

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


@dataclass(frozen=True)
class VandtiaHouseRules(HouseRules):
    sevens_reset: bool = False
    start_from_three: bool = False
    play_to_last: bool = False
    two_plays_again: bool = True
    four_across_turns: bool = True
    finish_on_special: bool = False
    free_chance: bool = False
    free_pickup: bool = False
    hidden_must_beat: bool = False

    def resets(self, rank: Rank) -> bool:
        """Whether anything goes on this rank."""
        return rank == Rank.TWO or (rank == Rank.SEVEN and self.sevens_reset)

    def goes_on_anything(self, rank: Rank) -> bool:
        return rank == Rank.TEN or self.resets(rank)

    def fits(self, rank: Rank, top: Card | None) -> bool:
        if top is None or self.goes_on_anything(rank) or self.resets(top.rank):
            return True
        return rank >= top.rank

    def is_barred(self, rank: Rank) -> bool:
        """Whether a player may not go out on this rank."""
        return not self.finish_on_special and (rank == Rank.ACE or self.goes_on_anything(rank))


@dataclass(frozen=True, kw_only=True)
class VandtiaPosition(Position):
    house: VandtiaHouseRules
    turn: int | Literal["swap"] | None
    ready: tuple[int, ...]
    out: tuple[int, ...]

    def marks(self) -> dict[str, object]:
        return {"turn": self.turn, "ready": list(self.ready), "out": list(self.out)}

    def cards_left(self, seat: int) -> int:
        return len(self[hand(seat)]) + len(self[open_cards(seat)]) + len(self[hidden_cards(seat)])

    def playing_from(self, seat: int) -> Zone:
        """Where the seat's next known card comes from. It is empty if only hidden ones remain."""
        return hand(seat) if self[hand(seat)] else open_cards(seat)


def deck(seats: int) -> Pile:
    return DECK if seats <= 5 else DECK * 2


def setup(seats: int) -> dict[Zone, int]:
    rows = (hand, open_cards, hidden_cards)
    dealt = {zone(seat): ROW_SIZE for seat in range(1, seats + 1) for zone in rows}
    return dealt | {STOCK: len(deck(seats)) - sum(dealt.values())}


def top_run(pile: Pile) -> int:
    """How many cards of one rank lie on top."""
    return len(list(takewhile(lambda card: card.rank == pile[-1].rank, reversed(pile))))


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
        # Cards of one rank are left fanned, so that all can count towards four of a kind.
        return top_run(position[PILE])
    return len(position[zone]) if zone.kind == "open" or zone == hand(seat) else 0
