"""The other names that a game goes by: one to show beside its own, and many to find it by."""

import re
from html import escape

from kortskole.project.model import Project
from kortskole.project.pages.names import ALL_QUESTIONS, HOMES
from kortskole.project.pages.outline import Outline

_HEADING = re.compile(r"<(h[1-3])\b.*?</\1>", re.DOTALL)
_TAG = re.compile(r"(<[^>]*>)")


def all_names(project: Project) -> dict[str, list[str]]:
    """By game, from every language of the site. Some are rude, so they are not for showing."""
    catalogues = [project.texts.catalogue(language) for language in project.languages]

    def names(game: str) -> list[str]:
        found = []
        for texts in catalogues:
            found += [texts.get(f"{game}.{key}", "") for key in ("name", "other_name")]
            found += texts.get(f"{game}.search_names", "").split(",")
        return list(dict.fromkeys(filter(None, map(str.strip, found))))

    return {game.name: names(game.name) for game in project.games}


def in_text(project: Project, language: str, text: str) -> str:
    """A title or a description, with "Vändtia (Palace)" where it first says "Vändtia"."""
    for name, other in _pairs(project, language):
        if other not in text:
            text = _followed(text, name, f" ({other})")
    return text


def in_headings(project: Project, language: str, page: Outline, html: str) -> str:
    """The first heading that names the game, on its own pages and on those that list the games."""
    games = {game.name for game in project.games}
    if page.folder not in games and page.name not in (*HOMES, ALL_QUESTIONS):
        return html
    for pair in _pairs(project, language):
        name, other = (escape(each, quote=False) for each in pair)
        for heading in _HEADING.finditer(html):
            parts = _TAG.split(heading[0])
            naming = [n for n in range(0, len(parts), 2) if _whole(name).search(parts[n])]
            if not naming:
                continue
            if other not in heading[0]:
                beside = f' <span class="ks-other-name">({other})</span>'
                parts[naming[0]] = _followed(parts[naming[0]], name, beside)
                html = html[: heading.start()] + "".join(parts) + html[heading.end() :]
            break
    return html


def _pairs(project: Project, language: str) -> list[tuple[str, str]]:
    """What English speakers call a game is no use in another language, so it does not stand in."""
    written = project.texts.written(language)
    return [
        (project.texts.game_name(language, game.name), other)
        for game in project.games
        if (other := written.get(f"{game.name}.other_name", "").strip())
    ]


def _whole(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w'’-]| \()")


def _followed(text: str, name: str, addition: str) -> str:
    return _whole(name).sub(lambda found: found[0] + addition, text, count=1)
