"""The macro that puts the referee on a page. Its forms come from the games' declarations."""

from collections.abc import Callable, Mapping

from cardrules.cards import Rank
from cardrules.disputes.inputs import EMPTY
from cardrules.game import AnyGame
from cardrules.referee.questions import questions_of
from cardrules.referee.words import Words
from cardrules.wording import Wording
from kortskole.catalogues import load_catalogue
from kortskole.referee_forms import question_form
from kortskole.site.packing.replies.verdicts import is_cached
from kortskole.site.writing.macros.page import Page
from kortskole.site.writing.macros.rules import switch_words


def referee(page: Page) -> str:
    """The pickers for every question of every game, and the place for the verdict."""
    games = [game for game in page.build.project.games if questions_of(game)]
    if not games:
        return ""
    wording = Wording(load_catalogue(page.language), "common")
    return page.render(
        "referee.html",
        games=[_game(page, game) for game in games],
        ranks=[(rank.label, wording.phrase(f"ranks.{rank.name.lower()}")) for rank in Rank],
        empty=EMPTY,
        is_only_game=len(page.build.project.games) == 1,
    )


def _game(page: Page, game: AnyGame) -> dict[str, object]:
    words = Words(load_catalogue(page.language), game.name)
    switches = game.house_rules().switches().items()
    return {
        "id": game.name,
        "name": words.say("name"),
        "rules": page.href(f"{page.build.project.home(page.language)}{game.name}/"),
        "questions": [
            {**question_form(words, each), "is_cached": is_cached(each)}
            for each in questions_of(game).values()
        ],
        "switches": [switch_words(page, game.name, name, on) for name, on in switches],
    }


MACROS: Mapping[str, Callable[..., str]] = {"referee": referee}
