"""Which moves Vändtia refuses, and why. The first check to fail is the one named."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from cardrules.games.vandtia.house_rules import VandtiaHouseRules
from cardrules.games.vandtia.position import (
    PILE,
    STOCK,
    SWAP,
    VandtiaPosition,
    hand,
    hidden_cards,
    open_cards,
)
from cardrules.kit import Card, Move, Pile, Rank, Refusal


def candidates(position: VandtiaPosition, seat: int) -> Iterator[Move]:
    if position.turn == SWAP:
        for held in dict.fromkeys(position[hand(seat)]):
            for shown in dict.fromkeys(position[open_cards(seat)]):
                yield Move(seat, "swap", (held, shown))
        yield Move(seat, "ready")
    elif position.turn == seat:
        for cards in _sets_of_one_rank(position[position.playing_from(seat)]):
            yield Move(seat, "play", cards)
        yield Move(seat, "chance")
        for number in range(1, len(position[hidden_cards(seat)]) + 1):
            yield Move(seat, "blind", number=number)
        yield Move(seat, "pickup")


def check(position: VandtiaPosition, move: Move) -> Refusal | None:
    if position.turn is None:
        return Refusal("vandtia.win", "game_over")
    if move.verb in ("swap", "ready"):
        if position.turn != SWAP:
            return Refusal("vandtia.swap", "play_has_begun")
    elif position.turn == SWAP:
        return Refusal("vandtia.start", "not_begun")
    elif position.turn != move.seat:
        return Refusal("vandtia.turns", "not_your_turn", {"seat": position.turn})
    return _CHECKS[move.verb](position, move)


def is_stuck(position: VandtiaPosition, seat: int) -> bool:
    """Whether it is the seat's turn and none of its known cards can be played."""
    if position.turn != seat:
        return False
    return bool(position[position.playing_from(seat)]) and not _playable_card(position, seat)


def _swap(position: VandtiaPosition, move: Move) -> Refusal | None:
    held, shown = move.cards
    if held not in position[hand(move.seat)]:
        return Refusal("vandtia.swap", "not_in_hand", {"card": held})
    if shown not in position[open_cards(move.seat)]:
        return Refusal("vandtia.swap", "not_your_open_card", {"card": shown})
    return None


def _ready(position: VandtiaPosition, move: Move) -> Refusal | None:
    return Refusal("vandtia.swap", "already_ready") if move.seat in position.ready else None


def _play(position: VandtiaPosition, move: Move) -> Refusal | None:
    house, held, top = position.house, position[hand(move.seat)], position.card_to_beat
    card, shown = move.cards[0], position[open_cards(move.seat)]
    if stray := _first_missing(move.cards, held or shown):
        if foreign := _first_missing(move.cards, held + shown):
            return Refusal("vandtia.own-cards", "not_yours", {"card": foreign})
        return Refusal("vandtia.open-cards", "hand_first", {"card": stray})
    if stray := next((other for other in move.cards if other.rank != card.rank), None):
        return Refusal("vandtia.several", "mixed_ranks", {"card": card, "stray": stray})
    if top and not house.fits(card.rank, top):
        return _misfit(position, card, top)
    goes_out = len(move.cards) == position.cards_left(move.seat) and not position[STOCK]
    if goes_out and house.is_barred(card.rank):
        return Refusal("vandtia.last-card", "barred", {"card": card, "count": len(move.cards)})
    return None


def _misfit(position: VandtiaPosition, card: Card, top: Card) -> Refusal:
    facts, fits = {"card": card, "top": top}, _fitting_ranks(position.house, top)
    if top.rank == position.house.lower:
        return Refusal("vandtia.lower", "too_high", facts, fits)
    reason = "under_ace" if top.rank == Rank.ACE else "too_low"
    if top != position.top(PILE):
        reason = "shows_through"
    return Refusal("vandtia.equal-or-higher", reason, facts, fits)


def _chance(position: VandtiaPosition, move: Move) -> Refusal | None:
    if position.house.no_chance:
        return Refusal("vandtia.chance", "no_chance")
    if not position[STOCK]:
        return Refusal("vandtia.chance", "no_stock")
    if not position.house.free_chance and (card := _playable_card(position, move.seat)):
        return Refusal("vandtia.chance", "chance_with_play", {"card": card})
    return None


def _blind(position: VandtiaPosition, move: Move) -> Refusal | None:
    source = position.playing_from(move.seat)
    if position[source]:
        reason = "hand_before_hidden" if source == hand(move.seat) else "open_before_hidden"
        return Refusal("vandtia.hidden-cards", reason)
    if not 1 <= (move.number or 0) <= len(position[hidden_cards(move.seat)]):
        return Refusal("vandtia.hidden-cards", "no_such_hidden_card")
    return None


def _pickup(position: VandtiaPosition, move: Move) -> Refusal | None:
    if not position[position.playing_from(move.seat)]:
        return Refusal("vandtia.hidden-cards", "hidden_before_pile")
    if position.house.free_pickup and position[PILE]:
        return None
    if card := _playable_card(position, move.seat):
        return Refusal("vandtia.pick-up", "pickup_with_play", {"card": card})
    if position[STOCK] and not position.house.no_chance:
        return Refusal("vandtia.chance", "chance_first")
    return None


def _playable_card(position: VandtiaPosition, seat: int) -> Card | None:
    # Single cards are enough to try: if a set may be played, so may one card of it.
    cards = position[position.playing_from(seat)]
    return next((card for card in cards if not _play(position, Move(seat, "play", (card,)))), None)


@lru_cache(maxsize=64)
def _fitting_ranks(house: VandtiaHouseRules, top: Card) -> tuple[Rank, ...]:
    return tuple(rank for rank in (*Rank, *[Rank.JOKER] * house.jokers) if house.fits(rank, top))


def _first_missing(wanted: Pile, cards: Pile) -> Card | None:
    return next((card for card in wanted if wanted.count(card) > cards.count(card)), None)


def _sets_of_one_rank(cards: Pile) -> Iterator[Pile]:
    for rank in sorted({card.rank for card in cards}):
        alike = sorted(card for card in cards if card.rank == rank)
        for size in range(1, len(alike) + 1):
            yield from dict.fromkeys(combinations(alike, size))


_CHECKS = {
    "swap": _swap,
    "ready": _ready,
    "play": _play,
    "chance": _chance,
    "blind": _blind,
    "pickup": _pickup,
}
