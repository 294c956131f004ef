"""Macros for the questions."""

from collections.abc import Callable, Mapping
from functools import partial

from cardrules.core.house_rules import setting_of, settings_of
from kortskole.project.pages.names import ALL_QUESTIONS
from kortskole.site.macros.in_force import game_words
from kortskole.site.macros.page import Page
from kortskole.site.macros.rules import switch_words


def question(page: Page, caller: Callable[[], str]) -> str:
    """The question and its answer, then the block's proof, then where to go from there."""
    project, language = page.project, page.language
    asked = next(each for each in page.project.faq if each.address == page.outline.address)
    same_game = [each for each in page.project.faq if each.game == asked.game]
    following = next(iter(same_game[same_game.index(asked) + 1 :]), None)
    home, index = project.home(language), project.pages[language].get(ALL_QUESTIONS)
    overview = f"{home}{index.address}#{asked.game}" if index else home
    # A question is not in the menu, which would otherwise say where "Next" leads.
    page.onward = home + following.address if following else overview

    words = partial(switch_words, page, asked.game)
    sentences, house = page.sentences(asked.game), settings_of(project.house(asked.game))
    variants = [
        (some, verdict, [line for each in some for line in sentences.setting(each)])
        for some, verdict in asked.variants.items()
    ]
    opening = page.render(
        "question.html",
        question=asked,
        language=language,
        variants=variants,
        game=game_words(page, asked.game),
        turned_here=tuple(each for each in asked.settings if each in house),
    )
    rule = project.section_of(language, asked.rule)
    closing = page.render(
        "question_links.html",
        rule=rule and (rule[1].title, page.link(*rule)),
        switches=[
            (
                words(setting_of(project.house(asked.game), name)),
                [
                    (words(each), verdict)
                    for each in asked.settings
                    if each.switch == name and (verdict := asked.variants.get((each,))) is not None
                ],
            )
            for name in asked.switches
        ],
        ignores=bool(asked.ignored),
        following=following and (following.title[language], page.href(page.onward)),
        overview=page.href(overview),
    )
    return f"{opening}\n\n{caller()}\n\n{closing}"


def questions(page: Page) -> str:
    """Every question, grouped by game."""
    home = page.project.home(page.language)
    groups: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for each in page.project.faq:
        links = groups.setdefault((each.game, _game_title(page, each.game)), [])
        links.append((each.title[page.language], page.href(home + each.address)))
    return page.render("questions.html", groups=groups)


def _game_title(page: Page, game: str) -> str:
    sections = page.project.sections(page.language, game)
    return next(section.title for _, section in sections if section.title)


MACROS: Mapping[str, Callable[..., str]] = {"question": question, "questions": questions}
