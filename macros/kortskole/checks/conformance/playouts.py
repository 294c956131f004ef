"""Games of random legal moves, and the moves to try along them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise, permutations, product
from random import Random

from cardrules.core.cards import DECK, Pile
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules, other_settings, turned
from cardrules.core.notation import Move, Verb
from cardrules.core.position import Position

_PLAYOUTS = 8
_MOST_SELECTIONS = 1500
_NUMBERS_TRIED = range(5)
"""Where a verb sets no limit."""


@dataclass(frozen=True)
class Playout:
    """Its fields are enough to repeat a failure."""

    seats: int
    seed: int
    switched: tuple[str, ...] = ()
    longest: int = 150

    def house(self, game: AnyGame) -> HouseRules:
        house, random = game.house_rules(), Random(self.seed)
        for switch in self.switched:
            house = turned(house, random.choice([*other_settings(house, switch)]))
        return house

    def opening(self, game: AnyGame) -> Position:
        position: Position = game.deal(self.seats, self.seed, self.house(game))
        return position


def playouts_of(game: AnyGame) -> Iterator[Playout]:
    """The fewest and the most seats, under no, all and some house rules."""
    switches, random = list(game.house_rules().switches()), Random(0)
    for seed in range(_PLAYOUTS):
        seats = (game.seat_counts[0], game.seat_counts[-1], random.choice(game.seat_counts))
        share = (0, 0, 1, 1, 0.5)[min(seed, 4)]
        switched = tuple(switch for switch in switches if random.random() < share)
        yield Playout(seats[seed % 2 if seed < 4 else 2], seed, switched)


def random_move(legal: list[Move], random: Random) -> Move:
    # A verb first, or the many ways to play would crowd out the one way to do something else.
    verb = random.choice(sorted({move.verb for move in legal}))
    return random.choice([move for move in legal if move.verb == verb])


def well_formed_moves(game: AnyGame, position: Position) -> Iterator[Move]:
    """Every verb, number and seat, with all the seat's own cards and a few of the others."""
    tops = [pile[-1] for pile in position.piles.values() if pile]
    for seat, (name, verb) in product(position.seats, game.verbs.items()):
        numbers: list[int | None] = [] if verb.number and not verb.number_optional else [None]
        if verb.number:
            numbers += range(1, verb.most + 1) if verb.most else _NUMBERS_TRIED
        selections = _selections(
            verb, tuple(sorted(position.cards_of(seat))), (*tops[-3:], DECK[0])
        )
        choices = [*verb.choices, *([None] if verb.choice_optional or not verb.choices else [])]
        for cards, number, choice in product(selections, numbers, choices):
            yield Move(seat, name, cards, number, choice)


def _selections(verb: Verb, own: Pile, others: Pile) -> list[Pile]:
    cards = sorted({*own, *others})
    found: set[Pile]
    if len(cards) ** verb.cards <= _MOST_SELECTIONS:
        found = set(product(cards, repeat=verb.cards))
    else:
        random = Random(0)
        found = {tuple(random.choices(cards, k=verb.cards)) for _ in range(_MOST_SELECTIONS)}
    if verb.more_cards:
        found |= set(pairwise(own))
        for rank in {card.rank for card in own}:
            alike = [card for card in own if card.rank == rank]
            orders = permutations if verb.order_matters else combinations
            found |= {some for n in range(len(alike)) for some in orders(alike, n + 1)}
    return sorted(each for each in found if len(each) >= verb.cards)
