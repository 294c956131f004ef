"""From a project's folders to its `Project`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from cardrules.core.fields import InputError
from kortskole.files.finding import lesson_files, page_files, version
from kortskole.files.problems import Problem, problem_at
from kortskole.jobs.memo import Memo
from kortskole.project.faq.reading import read_faq
from kortskole.project.home import with_own_home
from kortskole.project.lessons.library import read_scenarios
from kortskole.project.model import LeftOut, Project
from kortskole.project.pages.outline import Outline, Vocabulary, read_outline
from kortskole.project.pages.selection import (
    empty_pages,
    game_of_lesson,
    games_named_by,
    games_of_page,
)
from kortskole.project.pages.source import PageFile, read_page_file
from kortskole.project.settings import Settings

_Found = Mapping[tuple[str, str], PageFile]
"""Pages by language and name."""


@dataclass(frozen=True)
class Sources:
    """Where a project's files are, and how they are to be read."""

    docs: Path
    tutorials: Path
    languages: Sequence[str]
    settings: Settings
    variables: Collection[str] = ()
    """The names that MkDocs and the project's own macros give to every page."""


def read_project(sources: Sources, memo: Memo) -> tuple[Project, list[Problem]]:
    """What the settings keep of a project. Whatever has a fault is left out, and named."""
    project, page_faults = survey(sources, memo)
    scenarios, lesson_faults = read_scenarios(
        project.lesson_files, project.additions, project.languages, memo
    )
    project = with_own_home(replace(project, scenarios=scenarios), memo)
    faq, faq_faults = read_faq(project, memo)
    return replace(project, faq=faq), [*lesson_faults, *page_faults, *faq_faults]


def survey(sources: Sources, memo: Memo) -> tuple[Project, list[Problem]]:
    """The same, but with no lesson read, so it is quick."""
    found, problems = _find_pages(sources, memo)
    named = {
        file: memo.recall(("game", file), version(file), partial(game_of_lesson, file))
        for file in lesson_files(sources.tutorials)
    }
    unused = _unused_games(sources.settings, found, named.values())
    docs, settings = sources.docs, replace(sources.settings, unused_games=unused)
    dropped = frozenset(settings.known_games).difference(settings.kept_games, unused)
    unwanted, faults = _unwanted(found, settings, dropped)
    problems += faults
    kept = {key: each for key, each in found.items() if key[1] not in unwanted}
    unkept = tuple(page for key, page in found.items() if key not in kept)
    games = settings.additions.games
    vocabulary = Vocabulary(games, settings.kept_games, unwanted, frozenset(sources.variables))

    pages: dict[str, dict[str, Outline]] = {language: {} for language in sources.languages}
    for (language, name), page in kept.items():
        read = partial(read_outline, page, docs / language, vocabulary)
        pages[language][name] = outline = memo.recall(
            ("outline", page.file), (page, vocabulary), read
        )
        problems += outline.problems
    lessons = {file: game or file.parent.name for file, game in named.items()}
    left_out = {file.stem: game for file, game in lessons.items() if game in dropped}
    project = Project(
        docs=docs,
        tutorials=sources.tutorials,
        settings=settings,
        languages=tuple(sources.languages),
        pages=pages,
        page_files={page.file: page for page in kept.values()},
        lesson_files=tuple(file for file, game in lessons.items() if game not in dropped),
        left_out=LeftOut(dropped, unwanted, left_out, unkept),
        vocabulary=vocabulary,
    )
    return project, problems


def _find_pages(sources: Sources, memo: Memo) -> tuple[_Found, list[Problem]]:
    """Those in a language that is known, but not kept, are passed over."""
    found, problems, languages = {}, [], tuple(sources.languages)
    for file in page_files(sources.docs):
        language, _, name = file.relative_to(sources.docs).as_posix().partition("/")
        if language in languages:
            read = partial(read_page_file, file)
            found[language, name] = memo.recall(("page", file), version(file), read)
        elif language not in sources.settings.additions.texts.languages:
            problems.append(problem_at(file, 1, "page_outside_language", folders=languages))
    return found, problems


def _unused_games(settings: Settings, found: _Found, of_lessons: Iterable[str]) -> frozenset[str]:
    """Such a game is neither kept nor left out, so a page or a folder may have its name."""
    unused = frozenset(settings.additions.later_games).difference(settings.games or (), of_lessons)
    return unused and unused.difference(*map(games_named_by, found.values()))


def _unwanted(
    found: _Found, settings: Settings, dropped: frozenset[str]
) -> tuple[frozenset[str], list[Problem]]:
    """The names of the pages that are for a dropped game, or would be empty without those."""
    games, unwanted, problems = settings.additions.games, set(), []
    for (_, name), page in found.items():
        try:
            if dropped & games_of_page(games, name, page):
                unwanted.add(name)
        except InputError as error:
            assert page.front_matter
            problems.append(page.front_matter.problem(error))
    if settings.games:
        unwanted.update(empty_pages(games, settings.games, {name for _, name in found} - unwanted))
    return frozenset(unwanted), problems
