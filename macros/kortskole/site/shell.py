"""What the theme needs round a page: the assets, the language switch and the scripts' settings."""

from functools import partial
from typing import Any

from cardrules.core.house_rules import takes_a_value, values_of
from cardrules.core.values import write_value
from kortskole.project.model import Project
from kortskole.project.pages.names import COURSES, MAKER, OWN_TASK
from kortskole.project.pages.outline import Outline
from kortskole.site import other_names
from kortskole.site.build import Build
from kortskole.site.packing.assets import modules_of
from kortskole.site.redirects import link_settings
from kortskole.site.switches import rank_names, switch_facts


def shell_context(build: Build, language: str, page: Outline | None) -> dict[str, Any]:
    """All addresses are relative to the site's root. The 404 page has no outline."""
    project = build.project
    languages = [
        {
            "code": code,
            "address": project.home(code) + _address_in(build, code, page),
            "texts": project.texts.for_pages(code),
        }
        for code in project.languages
    ]
    games = {game.name for game in project.games}
    entries = ["main.js", *(f"{course.kind}/main.js" for course in (page.courses if page else ()))]
    return {
        "assets": build.assets.own.address,
        "modules": dict.fromkeys(module for entry in entries for module in modules_of(entry)),
        "has_many_tables": bool(page and page.folder in games and not page.courses),
        "deck": build.drawings.deck,
        "home": project.home(language),
        "language": language,
        "languages": languages,
        "texts": project.texts.for_pages(language),
        "with_other_names": partial(other_names.in_text, project, language),
        "game_names": {} if page else other_names.all_names(project),
        "settings": page_settings(build, language),
    }


def _address_in(build: Build, language: str, page: Outline | None) -> str:
    return page.address if page and page.name in build.project.pages[language] else ""


def page_settings(build: Build, language: str) -> dict[str, object]:
    return build.once(("settings", language), partial(_settings, build, language))


def _settings(build: Build, language: str) -> dict[str, object]:
    """The `Settings` type in `web/site/settings.js`."""
    project = build.project
    worded = [(game, project.texts.wording(language, game.name)) for game in project.games]
    return {
        "language": language,
        "runtime": {
            "folder": build.assets.runtime.address,
            "bytes": build.assets.runtime_bytes,
            "games": {
                name: module
                for name, module in project.additions.games.modules.items()
                if name not in project.unserved_games
            },
        },
        "texts": project.texts.for_pages(language),
        "cardNames": project.texts.card_names(language),
        "games": {game.name: _game_pages(project, language, game.name) for game in project.games},
        "houseRules": {game.name: game.house_rules().switches() for game in project.games},
        "siteRules": project.additions.site_rules,
        "houseRuleValues": {
            f"{game.name}.{switch}": write_value(values)
            for game in project.games
            for switch, values in values_of(game.house_rules).items()
            if takes_a_value(game.house_rules(), switch)
        },
        "switches": {name: facts for each in worded for name, facts in switch_facts(*each).items()},
        "rankNames": {word: name for each in worded for word, name in rank_names(*each).items()},
        "rules": {
            rule: project.address(language, *found)
            for game in project.games
            for rule in game.rules
            if (found := project.section_of(language, rule))
        },
        "sections": {
            project.address(language, page, section): section.scenario_ids
            for game in project.games
            for page, section in project.sections(language, game.name)
            if section.tables
        },
        "maker": _maker(project, language),
        "links": link_settings(project, language, build.moved),
    }


def _maker(project: Project, language: str) -> str | None:
    """It is of no use without the page that its links open."""
    pages = project.pages[language]
    has_both = MAKER in pages and OWN_TASK in pages
    return project.home(language) + pages[MAKER].address if has_both else None


def _game_pages(project: Project, language: str, game: str) -> dict[str, str]:
    """The game's name, and the address of each of its usual pages that it has."""
    first, _ = next(project.sections(language, game))
    pages = {"rules": first, "play": project.pages[language].get(f"{game}/play.md")}
    pages |= {kind: project.course(language, game, kind) for kind in COURSES}
    addresses = {key: project.home(language) + page.address for key, page in pages.items() if page}
    return {"name": project.texts.game_name(language, game), **addresses}
