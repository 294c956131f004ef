"""Our games with their main rules, and the two games of a project's own that the tests have."""

from contextlib import contextmanager
from functools import cache

from cardrules.registry import load_game
from kortskole import additions
from kortskole.catalogues import load_catalogue
from kortskole.site.packing import courses
from tests.additions.support import OwnProject

_MAIN = {
    "speed": "setup start no-turns own-cards one-rank ace same-rank refill stall win",
    "spit": "setup start own-cards one-rank spaces stall last-reserve slap few-cards win",
    "vandtia": "setup swap start equal-or-higher several chance pick-up two ten four-of-a-kind"
    " open-cards hidden-cards last-card",
}
MAIN_RULES = {game: [f"{game}.{rule}" for rule in rules.split()] for game, rules in _MAIN.items()}
OWN_GAMES = ("echo", "climb")


@cache
def stocks(game):
    """From the build's cache, since mining takes seconds and every worker needs them."""
    return courses.stocks(load_game(game))


@contextmanager
def own_game(root, name):
    """The game, with a catalogue that has none of the optional texts."""
    OwnProject(root, games=[name])
    assert not additions.adopt(root)
    try:
        yield load_game(name), load_catalogue("en")
    finally:
        additions.adopt(root / "nothing")
