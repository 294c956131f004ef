"""The cards that a game's referee offers."""

from itertools import product

from cardrules.core.cards import Pile
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules, Setting, other_settings, turned, values_of


def offered(game: AnyGame, house: HouseRules) -> Pile:
    """Each card once, for any number of players."""
    decks = (game.deck_under(seats, house) for seats in game.seat_counts)
    return tuple(sorted({card for deck in decks for card in deck}))


def decks_of(game: AnyGame) -> list[tuple[tuple[Setting, ...], Pile]]:
    """What is offered for each way to set the house rules that, alone, change the deck."""
    usual = game.house_rules()
    cards = offered(game, usual)
    switches = dict.fromkeys(
        each.switch for each in other_settings(usual) if offered(game, turned(usual, each)) != cards
    )
    values = values_of(game.house_rules)
    ways = product(*([Setting(name, each) for each in values[name]] for name in switches))
    return [(way, offered(game, turned(usual, *way))) for way in ways]
