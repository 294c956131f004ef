"""Checking that a game's deck is made of cards."""

from collections.abc import Collection, Iterator
from reprlib import repr as brief

from cardrules.core.cards import DECK, JOKER, Card, Rank, Suit
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules, other_settings, turned
from kortskole.files.problems import Problem, problem_at
from kortskole.project.games.blame import place_of
from kortskole.project.games.sources import GameCode


def deck_fault(code: GameCode, game: AnyGame, seats: int, house: HouseRules) -> Problem | None:
    """Raises what the game's own methods do."""
    # The kit deals by both, and `deck_under` is usually made from `deck`.
    for method, arguments in (("deck", (seats,)), ("deck_under", (seats, house))):
        deck: object = getattr(game, method)(*arguments)
        if isinstance(deck, str | Card) or not isinstance(deck, Collection):
            cause, found = "deck_not_a_pile", _shown(deck)
        elif strays := [each for each in deck if not _is_a_card(each)]:
            cause, found = "deck_stray", _shown(strays[0])
        elif not deck:
            cause, found = "deck_without_cards", ""
        else:
            continue
        return problem_at(*place_of(code, game, method), cause, method=method, found=found)
    return None


def deck_faults(code: GameCode, game: AnyGame) -> Iterator[Problem]:
    """With any number of seats, and any one house rule turned."""
    usual = game.house_rules()
    for house in (usual, *(turned(usual, each) for each in other_settings(usual))):
        yield from filter(None, (deck_fault(code, game, n, house) for n in game.seat_counts))


def _is_a_card(value: object) -> bool:
    """A plain number is equal to its rank or suit, but has none of their names."""
    if not isinstance(value, Card):
        return False
    is_typed = isinstance(value.suit, Suit) and isinstance(value.rank, Rank)
    return is_typed and (value in DECK or value == JOKER)


def _shown(value: object) -> str:
    """A card that does not exist has no `repr`."""
    if isinstance(value, Card):
        return f"Card({', '.join(map(_shown, value))})"
    if isinstance(value, Suit | Rank):
        return f"{type(value).__name__}.{value.name}"
    is_plain = isinstance(value, int | float | str | None)
    return brief(value) if is_plain else f"a {type(value).__name__}"
