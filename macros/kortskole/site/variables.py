"""What lets a page speak of just the games that the site keeps."""

import posixpath

from cardrules.core.fields import InputError
from kortskole.project.model import Project
from kortskole.project.pages.outline import Outline
from kortskole.site.phrasing import aim, as_text, joined


def page_variables(project: Project, language: str, here: Outline) -> dict[str, object]:
    games = [game.name for game in project.games]

    def game_names(page: str = "") -> dict[str, str]:
        """Each game's name by its id. With a page, as in "play.md", only those that have it."""
        having = (game for game in games if not page or _has(project, language, f"{game}/{page}"))
        return {game: as_text(project.texts.game_name(language, game)) for game in having}

    def game_list(word: str, page: str = "") -> str:
        """The names in a sentence, joined by this word. With a page, each is a link to its own."""
        start = posixpath.dirname(f"/{here.name}")
        links = [
            f"[{name}]({posixpath.relpath(f'/{game}/{page}', start)})"
            for game, name in game_names(page).items()
        ]
        return joined(links if page and links else game_names().values(), word)

    def game_aim(game: str) -> str:
        if game not in games:
            raise InputError("unknown_game", value=game, known=games)
        return as_text(aim(project.game(game), project.texts.wording(language, game)))

    return {
        "games": games,
        "left_out": sorted(project.left_out.pages),
        "game_names": game_names,
        "game_list": game_list,
        "game_aim": game_aim,
    }


def _has(project: Project, language: str, target: str) -> bool:
    name, _, anchor = target.partition("#")
    page = project.pages[language].get(name)
    return page is not None and any(section.anchor == anchor for section in page.sections)
