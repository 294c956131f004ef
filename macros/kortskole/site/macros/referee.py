"""The macro that puts the referee on a page. Its forms come from the games' declarations."""

from collections.abc import Callable, Mapping

from cardrules.core.game import AnyGame
from cardrules.core.notation import write_pile
from cardrules.referee.decks import decks_of
from cardrules.referee.forms import prompt, question_form
from cardrules.referee.hearing import Question
from cardrules.referee.inputs import EMPTY, Input, write_rank
from cardrules.referee.questions import questions_of
from cardrules.referee.words import Words
from kortskole.site.macros.in_force import game_words
from kortskole.site.macros.page import Page
from kortskole.site.macros.rules import panel_words
from kortskole.site.packing.replies.verdicts import is_cached
from kortskole.site.sentences import Sentence, Sentences


def referee(page: Page) -> str:
    """The pickers for every question of every game, and the place for the verdict."""
    registry = page.project.additions.games
    games = [game for game in page.project.games if questions_of(registry, game.name)]
    if not games:
        return ""
    wording = page.project.texts.wording(page.language, "common")
    ranks = {card.rank for game in games for _, deck in decks_of(game) for card in deck}
    return page.render(
        "referee.html",
        games=[_game(page, game) for game in games],
        ranks=[
            (write_rank(rank), rank.label, wording.phrase(f"ranks.{rank.name.lower()}"))
            for rank in sorted(ranks)
        ],
        empty=EMPTY,
        is_only_game=len(page.project.games) == 1,
    )


def _game(page: Page, game: AnyGame) -> dict[str, object]:
    words = Words(page.project.texts.catalogue(page.language), game.name)
    sentences = Sentences(game, words.wording)

    def prompts(question: Question, declared: Input) -> list[Sentence]:
        return sentences.each(lambda way: prompt(words.under(way.house), question, declared))

    return {
        **game_words(page, game.name),
        "name": words.say("name"),
        "rules": page.href(f"{page.project.home(page.language)}{game.name}/"),
        "questions": [
            {
                **question_form(words, each),
                "is_cached": is_cached(each),
                "prompts": {declared.name: prompts(each, declared) for declared in each.inputs},
            }
            for each in questions_of(page.project.additions.games, game.name).values()
        ],
        "decks": [
            {"settings": [*map(str, settings)], "cards": write_pile(deck)}
            for settings, deck in decks_of(game)
        ],
        "panel": panel_words(page, game.name),
    }


MACROS: Mapping[str, Callable[..., str]] = {"referee": referee}
