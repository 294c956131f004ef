"""House rules in Practice. Each is mined one way, and a rank's power moved to the reader's rank."""

from collections.abc import Iterator, Mapping, Sequence

from cardrules.core.cards import DECK, JOKER, Card, Rank
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import (
    HouseRules,
    Setting,
    other_settings,
    rank_of,
    setting_of,
    suggested_settings,
    turned,
)
from cardrules.core.position import Position
from cardrules.tutor import READER


def mined_setting(game: AnyGame, switch: str) -> Setting:
    """A power goes to its common rank, or else to one that has cards both above and below it."""
    usual = game.house_rules()
    powers = [each for each in other_settings(usual, switch) if rank_of(usual, each)]
    if not powers:
        return setting_of(usual.flipped(switch), switch)
    return next((s for s in suggested_settings(usual) if s in powers), powers[len(powers) // 2])


def with_rule(game: AnyGame, house: HouseRules, rule: str) -> HouseRules:
    """A reader who asks for a rule that they play without gets it for that task."""
    switch = game.optional_rules.get(rule)
    if switch and setting_of(house, switch) == setting_of(game.house_rules(), switch):
        return turned(house, mined_setting(game, switch))
    return house


def to_own_rank(
    game: AnyGame, position: Position, rule: str, played: Sequence[Card]
) -> Iterator[dict[Card, Card]]:
    """Exchanges that put the reader's rank where the mined one lay. `played` are served first."""
    house, switch = position.house, game.optional_rules.get(rule)
    old = switch and rank_of(house, mined_setting(game, switch))
    new = switch and rank_of(house, setting_of(house, switch))
    if not old or not new or old == new:
        yield {}
    elif new is Rank.JOKER:
        alike = dict.fromkeys(card for card in (*played, *DECK) if card.rank == old)
        jokers = game.deck_under(game.seat_counts[0], house).count(JOKER)
        yield dict.fromkeys([*alike][:jokers], JOKER)
    else:
        # Moving every rank along keeps neighbours together, and a swap keeps the special cards.
        ranks = [*Rank]
        along = _by_rank({r: ranks[(at + new - old) % len(ranks)] for at, r in enumerate(ranks)})
        yield along
        yield _by_rank({old: new, new: old})
        # A low rank has little else to go on than its own.
        seen = game.sight(position, READER)
        tops = (top for zone in seen.cards if not zone.seat for top in seen.faces(zone)[-1:])
        spares = (card for card in DECK if card.rank == old and card not in played)
        for top, spare in zip(tops, spares, strict=False):
            yield along | {top: along[spare], spare: along[top]}


def _by_rank(ranks: Mapping[Rank, Rank]) -> dict[Card, Card]:
    return {card: card._replace(rank=ranks.get(card.rank, card.rank)) for card in DECK}
