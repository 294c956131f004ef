"""Our games with their main rules, and the two games of a project's own that the tests have."""

from functools import cache

from cardrules.core.registry import SHIPPED
from kortskole.site.packing import courses
from tests.additions.support import OwnProject
from tests.ours import OURS

_MAIN = {
    "speed": "setup start no-turns own-cards one-rank ace same-rank refill stall win",
    "spit": "setup start own-cards one-rank spaces stall last-reserve slap few-cards win",
    "vandtia": "setup swap start equal-or-higher several chance pick-up two ten four-of-a-kind"
    " open-cards hidden-cards last-card",
    "eights": "setup match win eight draw pass",
}
MAIN_RULES = {game: [f"{game}.{rule}" for rule in rules.split()] for game, rules in _MAIN.items()}
OWN_GAMES = ("echo", "climb")


@cache
def stocks(game):
    """From the build's cache, since mining takes seconds and every worker needs them."""
    return courses.stocks(OURS.code, SHIPPED[game])


def own_game(root, name):
    """The games of a project with this one, and its catalogue, which has no optional texts."""
    additions = OwnProject(root, games=[name]).additions()
    return additions.games, additions.texts.catalogue("en")
