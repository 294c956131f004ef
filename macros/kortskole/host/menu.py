"""The site's menu, in the form of MkDocs' `nav`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from mkdocs.config.defaults import MkDocsConfig

from kortskole.project.model import Project
from kortskole.project.pages.names import ALL_QUESTIONS, HOMES, MANUAL, REFEREE, TEACHERS
from kortskole.site.phrasing import as_title

Menu = list[Any]
"""Each item is a page's name, or a title mapped to a page's name or to a menu."""

_ORDER = ("learn.md", *HOMES, "play.md", "practice.md", "examples.md")
_ORDER_AT_THE_TOP = (*HOMES, "play.md", "examples.md", REFEREE, "compare.md", "cards.md")
_ORDER_FOR_TEACHERS = (*HOMES, "make.md", "assign.md", "class.md", "privacy.md", "accessibility.md")


def menu_for(config: MkDocsConfig, project: Project, language: str, written: Menu | None) -> Menu:
    def is_hidden(name: str) -> bool:
        patterns = filter(None, (config.not_in_nav, config.exclude_docs, config.draft_docs))
        return any(each.match_file(f"{language}/{name}") for each in patterns)

    if written:
        return fitted_menu(written, project, language, is_hidden)
    return whole_menu(project, language, is_hidden)


def whole_menu(project: Project, language: str, is_hidden: Callable[[str], bool]) -> Menu:
    """The home page, the games, the other pages, and last the teachers' pages."""
    pages = project.pages[language]
    names = [
        name
        for name, page in pages.items()
        if name == ALL_QUESTIONS
        or not (is_hidden(name) or page.is_question or page.folder == MANUAL)
    ]
    games = [game.name for game in project.games]
    top = _in_order((name for name in names if "/" not in name), _ORDER_AT_THE_TOP)
    if ALL_QUESTIONS in names:
        top.insert(sum(name in (*HOMES, REFEREE) for name in top), ALL_QUESTIONS)
    folders = {pages[name].folder for name in names if name not in top} - {*games}
    homes = [name for name in top if name in HOMES]
    menu: Menu = [{as_title(project.texts.say(language, "home")): name} for name in homes]
    menu += [_game_menu(project, language, game, is_hidden) for game in games]
    menu += [name for name in top if name not in homes]
    for folder in sorted(folders, key=lambda folder: (folder == TEACHERS, folder)):
        title = (
            project.texts.say(language, "teachers") if folder == TEACHERS else folder.capitalize()
        )
        below = _in_order((n for n in names if pages[n].folder == folder), _ORDER_FOR_TEACHERS)
        menu.append({as_title(title): below})
    return menu


def fitted_menu(
    written: Menu, project: Project, language: str, is_hidden: Callable[[str], bool]
) -> Menu:
    """A menu from `mkdocs.yml`, less what is left out, and with any kept game that it lacks."""
    menu = list(_without(written, project))
    for game in project.settings.games or ():
        folders = [{name.partition("/")[0] for name in _names(item)} for item in menu]
        if not any(game in each for each in folders):
            games = {each.name for each in project.games}
            place = max((n for n, each in enumerate(folders) if each & games), default=0)
            menu.insert(place + 1, _game_menu(project, language, game, is_hidden))
    return menu


def _game_menu(
    project: Project, language: str, game: str, is_hidden: Callable[[str], bool]
) -> dict[str, Menu]:
    title = project.texts.game_name(language, game)
    first = "rules" if project.course(language, game, "learn") else "learn"
    titles = {
        f"{game}/index.md": project.texts.say(language, first, game=title),
        f"{game}/examples.md": project.texts.say(language, "examples"),
    }
    names = (name for name in project.pages[language] if name.startswith(f"{game}/"))
    shown = _in_order((name for name in names if not is_hidden(name)), _ORDER)
    return {as_title(title): [_entry(name, titles.get(name)) for name in shown]}


def _entry(name: str, title: str | None) -> object:
    """Without a title, MkDocs takes the page's own."""
    return {as_title(title): name} if title else name


def _in_order(names: Iterable[str], first: Sequence[str]) -> list[str]:
    def place(name: str) -> tuple[int, int, str]:
        file = name.rpartition("/")[2]
        return name.count("/"), first.index(file) if file in first else len(first), name

    return sorted(names, key=place)


def _without(menu: Menu, project: Project) -> Iterator[object]:
    for item in menu:
        [(title, target)] = item.items() if isinstance(item, dict) else [(None, item)]
        if isinstance(target, list):
            if kept := list(_without(target, project)):
                yield {title: kept}
        elif target not in project.left_out.pages:
            yield item


def _names(item: object) -> Iterator[str]:
    if isinstance(item, dict | list):
        for inner in item.values() if isinstance(item, dict) else item:
            yield from _names(inner)
    else:
        yield str(item)
