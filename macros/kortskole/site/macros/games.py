"""The macro that puts a whole game on a page."""

from collections.abc import Callable, Mapping

from cardrules.bots import STRENGTHS
from cardrules.core.game import Game
from cardrules.matches.match import is_scored
from kortskole.site.macros.lessons import empty_scenario
from kortskole.site.macros.page import Page
from kortskole.site.macros.rules import panel_words


def game_table(page: Page, game: str) -> str:
    """The choices before a game, and the table to play it on."""
    rules = page.project.game(game)
    has_gentle_player = type(rules).gentle_strategy is not Game.gentle_strategy
    return page.render(
        "game.html",
        game=rules,
        panel=panel_words(page, game),
        has_points=is_scored(rules),
        strengths=STRENGTHS if has_gentle_player else STRENGTHS[:1],
        scenario=empty_scenario("review", steps=True),
    )


MACROS: Mapping[str, Callable[..., str]] = {"game_table": game_table}
