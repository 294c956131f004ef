"""A project's pages and lessons, read and checked as a whole."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from cardrules.fields import InputError
from cardrules.game import AnyGame
from cardrules.registry import load_game
from cardrules.wording import anchor
from kortskole import catalogues
from kortskole.lessons.library import lesson_files, page_files, prove_all
from kortskole.lessons.proof import Proved
from kortskole.problems import Problem, problem_at
from kortskole.settings import Settings, known_games
from kortskole.site.reading.outline import Outline, Section, read_outline
from kortskole.site.reading.page_file import PageFile, read_page_file
from kortskole.site.reading.selection import empty_pages, game_of_lesson, games_of_page


@dataclass(frozen=True)
class Sources:
    """Where a project's files are, and how they are to be read."""

    docs: Path
    tutorials: Path
    languages: Sequence[str]
    settings: Settings
    variables: Collection[str] = ()
    """The names that MkDocs and the project's own macros give to every page."""


@dataclass(frozen=True)
class LeftOut:
    """What the project holds for games that its settings do not keep."""

    games: frozenset[str]
    pages: frozenset[str]
    scenarios: Mapping[str, str]
    """Each one's game, by its id."""


@dataclass(frozen=True)
class Project:
    docs: Path
    settings: Settings
    languages: tuple[str, ...]
    """The first is at the site's root, and each other in a folder of its name."""
    pages: Mapping[str, Mapping[str, Outline]]
    """By language, then by name."""
    page_files: Mapping[Path, PageFile]
    lesson_files: tuple[Path, ...]
    left_out: LeftOut
    scenarios: Mapping[str, Proved] = field(default_factory=dict)

    @cached_property
    def files(self) -> Mapping[str, Path]:
        """Each scenario's file by its id, whether it holds or not."""
        return {file.stem: file for file in self.lesson_files}

    @property
    def games(self) -> list[AnyGame]:
        """The kept games that have a folder of pages."""
        folders = {page.folder for page in self.pages[self.languages[0]].values()}
        return [load_game(name) for name in self.settings.kept_games if name in folders]

    def with_every_game(self) -> list[Outline]:
        """The first language's pages as they would be if no game were left out."""
        folder = self.docs / self.languages[0]
        names = (*self.pages[self.languages[0]], *self.left_out.pages)
        return [read_outline(folder / name, folder) for name in names]

    def home(self, language: str) -> str:
        return "" if language == self.languages[0] else f"{language}/"

    def sections(self, language: str, game: str) -> Iterator[tuple[Outline, Section]]:
        """A game's sections, from its first page on."""
        pages = [page for page in self.pages[language].values() if page.folder == game]
        for page in sorted(pages, key=lambda page: page.address):
            for section in page.sections:
                yield page, section

    def section_of(self, language: str, rule: str) -> tuple[Outline, Section] | None:
        sections = self.sections(language, game=rule.partition(".")[0])
        return next((pair for pair in sections if pair[1].anchor == anchor(rule)), None)

    def course(self, language: str, game: str, kind: str) -> Outline | None:
        """The game's page of Learn or of Practice, if it has one."""
        pages = self.pages[language].values()
        calls = ((page, (each.game, each.kind)) for page in pages for each in page.courses)
        return next((page for page, call in calls if call == (game, kind)), None)

    def address(self, language: str, page: Outline, section: Section) -> str:
        """Relative to the site's root."""
        return f"{self.home(language)}{page.address}#{section.anchor}"


def read_project(sources: Sources) -> tuple[Project, list[Problem]]:
    """What the settings keep of a project, with its lessons proved."""
    project, problems = survey(sources)
    scenarios, faults = prove_all(project.lesson_files, project.languages)
    return replace(project, scenarios=scenarios), [*faults, *problems]


def survey(sources: Sources) -> tuple[Project, list[Problem]]:
    """The same, but with no lesson read or proved, so it is quick."""
    docs, languages, settings = sources.docs, sources.languages, sources.settings
    dropped = set(known_games(settings.root)) - set(settings.kept_games)
    found, problems = _find_pages(docs, languages)
    unwanted = set()
    for (_, name), (_, page) in found.items():
        try:
            if dropped & games_of_page(name, page):
                unwanted.add(name)
        except InputError as error:
            assert page.front_matter
            problems.append(page.front_matter.problem(error))
    if settings.games:
        unwanted.update(empty_pages(settings.games, {name for _, name in found} - unwanted))
    kept = {key: each for key, each in found.items() if key[1] not in unwanted}

    pages: dict[str, dict[str, Outline]] = {language: {} for language in languages}
    for (language, name), (file, _) in kept.items():
        outline = read_outline(
            file, docs / language, sources.variables, settings.kept_games, unwanted
        )
        pages[language][name] = outline
        problems += outline.problems
    lessons = {
        file: game_of_lesson(file) if dropped else "" for file in lesson_files(sources.tutorials)
    }
    project = Project(
        docs=docs,
        settings=settings,
        languages=tuple(languages),
        pages=pages,
        page_files=dict(kept.values()),
        lesson_files=tuple(file for file, game in lessons.items() if game not in dropped),
        left_out=LeftOut(
            games=frozenset(dropped),
            pages=frozenset(unwanted),
            scenarios={file.stem: game for file, game in lessons.items() if game in dropped},
        ),
    )
    return project, problems


def _find_pages(
    docs: Path, languages: Sequence[str]
) -> tuple[dict[tuple[str, str], tuple[Path, PageFile]], list[Problem]]:
    """By language and name. Those in a language that is known, but not kept, are passed over."""
    found, problems, known = {}, [], catalogues.languages()
    for file in page_files(docs):
        language, _, name = file.relative_to(docs).as_posix().partition("/")
        if language in languages:
            found[language, name] = file, read_page_file(file)
        elif language not in known:
            problems.append(problem_at(file, 1, "page_outside_language", folders=tuple(languages)))
    return found, problems
