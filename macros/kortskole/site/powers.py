"""The row of cards that shows what each rank can do, in a game whose house rules give powers."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

from cardrules.core.cards import JOKER, Card, Rank, Suit
from cardrules.core.house_rules import (
    HouseRules,
    Setting,
    needed_by,
    other_settings,
    rank_of,
    settings_of,
    suggested_settings,
)
from cardrules.core.values import write_value
from cardrules.core.wording import Wording
from cardrules.referee.decks import decks_of
from kortskole.site.sentences import Sentence, Sentences

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_PICTURES = {rank: Card(suit, rank) for rank, suit in zip(Rank, cycle(_SUITS))}


@dataclass(frozen=True)
class Power:
    name: Sentence
    sentences: list[Sentence]
    gives: Setting | None = None
    """None for one that the rank always has."""


@dataclass(frozen=True)
class PowerCard:
    word: str
    picture: Card
    name: str
    powers: list[Power]
    needs: Setting | None
    """What brings it into the deck, if it is not always there."""


def picture_of(rank: Rank) -> Card:
    return _PICTURES.get(rank, JOKER)


def power_settings(usual: HouseRules) -> dict[Setting, Rank]:
    """Each way to give a rank a power."""
    settings = (*settings_of(usual), *other_settings(usual))
    return {each: rank for each in settings if (rank := rank_of(usual, each))}


def customary(usual: HouseRules, switch: str) -> Setting:
    """A power's commonest rank, or else the first that is no other power's."""
    ranks = power_settings(usual)
    common = [each for each in suggested_settings(usual) if each in ranks]
    own = [each for each in ranks if each.switch == switch]
    taken = {ranks[each] for each in common}
    return min(own, key=lambda each: (each not in common, ranks[each] in taken))


def power_cards(sentences: Sentences, wording: Wording) -> list[PowerCard]:
    """From the lowest rank to the joker. None if no house rule gives a power."""
    usual = sentences.usual
    if not (given := power_settings(usual)):
        return []
    decks = decks_of(sentences.game)
    cards = []
    for rank in sorted({card.rank for _, deck in decks for card in deck}):
        settings = [each for each in given if given[each] is rank]
        needs = next((need for each in settings if (need := needed_by(usual, each))), None)
        having = [way for way, deck in decks if any(card.rank is rank for card in deck)]
        if not needs and len(having) < len(decks):
            needs = next((each for each in having[0] if all(each in way for way in having)), None)
        powers = [*_always(sentences, wording, rank, needs)]
        for each in settings:
            name = Sentence(wording.say(f"switches.{each.switch}.name"), (each,))
            powers.append(Power(name, sentences.setting(each), each))
        called = wording.any_of([rank])
        cards.append(PowerCard(str(write_value(rank)), picture_of(rank), called, powers, needs))
    return cards


def _always(
    sentences: Sentences, wording: Wording, rank: Rank, needs: Setting | None
) -> Iterator[Power]:
    """The catalogue names it, and the rule that is called after the rank explains it."""
    key, rule = f"ways.cards.{rank.name.lower()}", f"{wording.game}.{rank.name.lower()}"
    if wording.has(key):
        told = sentences.rule(rule) if rule in sentences.game.rules else []
        yield Power(Sentence(wording.say(key), (needs,) if needs else ()), told)
