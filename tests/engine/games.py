"""Our games with their main rules, and the two games of a project's own that the tests have."""

from functools import cache

from cardrules.core.house_rules import other_settings, rank_of
from cardrules.core.registry import SHIPPED
from cardrules.core.values import write_value
from cardrules.practice.house_rules import mined_setting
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
SWITCHES = [
    (name, {each.switch: write_value(each.value)})
    for name, game in ((name, SHIPPED[name]) for name in MAIN_RULES)
    for each in other_settings(game.house_rules())
    if not rank_of(game.house_rules(), each) or each == mined_setting(game, each.switch)
]
"""Each other way to set one house rule. A power goes to one rank only."""
OWN_GAMES = ("echo", "climb")


@cache
def stocks(game):
    """From the build's cache, since mining takes seconds and every worker needs them."""
    return courses.stocks(OURS.code, SHIPPED[game])


def own_game(root, name):
    """The games of a project with this one, and its catalogue, which has no optional texts."""
    additions = OwnProject(root, games=[name]).additions()
    return additions.games, additions.texts.catalogue("en")
