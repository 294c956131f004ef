"""A project's pages and lessons, read and checked as a whole."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardrules.game import AnyGame
from cardrules.registry import MODULES, load_game
from cardrules.wording import anchor
from kortskole.lessons.library import authors_files, lesson_files, prove_all
from kortskole.lessons.proof import Proved
from kortskole.problems import Problem, problem_at
from kortskole.site.outline import Outline, Section, read_outline


@dataclass(frozen=True)
class Project:
    docs: Path
    languages: tuple[str, ...]
    """The first is at the site's root, and each other in a folder of its name."""
    pages: Mapping[str, Mapping[str, Outline]]
    """By language, then by name."""
    files: Mapping[str, Path]
    """Each scenario's file by its id, whether it holds or not."""
    scenarios: Mapping[str, Proved]

    @property
    def games(self) -> list[AnyGame]:
        """The games that have a folder of pages."""
        folders = {page.folder for page in self.pages[self.languages[0]].values()}
        return [load_game(name) for name in MODULES if name in folders]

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

    def address(self, language: str, page: Outline, section: Section) -> str:
        """Relative to the site's root."""
        return f"{self.home(language)}{page.address}#{section.anchor}"


def read_project(
    docs: Path, tutorials: Path, languages: Sequence[str], variables: Collection[str] = ()
) -> tuple[Project, list[Problem]]:
    files = lesson_files(tutorials)
    scenarios, problems = prove_all(files, languages)
    pages: dict[str, dict[str, Outline]] = {language: {} for language in languages}
    for file in authors_files(docs, (".md",)):
        if (language := file.relative_to(docs).parts[0]) not in languages:
            problems.append(problem_at(file, 1, "page_outside_language", folders=tuple(languages)))
            continue
        page = read_outline(file, docs / language, variables)
        pages[language][page.name] = page
        problems += page.problems
    by_id = {file.stem: file for file in files}
    return Project(docs, tuple(languages), pages, by_id, scenarios), problems
