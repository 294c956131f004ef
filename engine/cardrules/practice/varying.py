"""Changing a situation's cards, a few at a time, for as long as it still makes its point."""

from collections.abc import Callable, Iterator

from cardrules.core.cards import Card, Suit
from cardrules.core.shuffle import Dice
from cardrules.practice.situations import Situation

_EXCHANGES = 8


def varied(situation: Situation, holds: Callable[[Situation], bool], dice: Dice) -> Situation:
    table = situation.table
    deck = sorted(set(table.game.deck_at(table.position)))
    suited = [card for card in deck if card.suit]

    def changes() -> Iterator[dict[Card, Card]]:
        suits = dice.mixed(Suit)
        yield {card: card._replace(suit=suits[card.suit]) for card in suited}
        ranks = sorted({card.rank for card in suited})
        # Moving every rank along keeps the runs and the pairs that single exchanges would break.
        for steps in dice.mixed(range(len(ranks)))[:2]:
            later = dict(zip(ranks, ranks[steps:] + ranks[:steps], strict=True))
            yield {card: card._replace(rank=later[card.rank]) for card in suited}
        for _ in range(_EXCHANGES):
            first, second = dice.pick(situation.table.shown or deck), dice.pick(deck)
            yield {first: second, second: first}

    in_deck = set(deck).issuperset
    for cards in changes():
        if in_deck(cards.values()) and (changed := situation.recast(cards)) and holds(changed):
            situation = changed
    return situation
