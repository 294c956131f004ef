"""A project's pages and lessons, as one value."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules
from cardrules.core.wording import Wording, anchor
from kortskole.files.problems import Problem
from kortskole.project.additions import Additions
from kortskole.project.lessons.scenario import Scenario
from kortskole.project.pages.faq_entry import FaqEntry
from kortskole.project.pages.outline import Outline, Section, Vocabulary, read_outline
from kortskole.project.pages.source import PageFile
from kortskole.project.settings import Settings
from kortskole.project.texts.catalogues import Texts


@dataclass(frozen=True)
class LeftOut:
    """What the project holds for games that its settings do not keep."""

    games: frozenset[str]
    pages: frozenset[str]
    scenarios: Mapping[str, str]
    """Each one's game, by its id."""
    page_files: tuple[PageFile, ...] = ()


@dataclass(frozen=True, eq=False)
class Project:
    docs: Path
    tutorials: Path
    settings: Settings
    languages: tuple[str, ...]
    """The first is at the site's root, and each other in a folder of its name."""
    pages: Mapping[str, Mapping[str, Outline]]
    """By language, then by name."""
    page_files: Mapping[Path, PageFile]
    lesson_files: tuple[Path, ...]
    left_out: LeftOut
    vocabulary: Vocabulary
    scenarios: Mapping[str, Scenario] = field(default_factory=dict)
    """Those that could be read, by id."""
    faq: tuple[FaqEntry, ...] = ()
    """Game by game, and in the order of the rule book."""

    @property
    def additions(self) -> Additions:
        return self.settings.additions

    @property
    def texts(self) -> Texts:
        return self.additions.texts

    @property
    def notices(self) -> list[Problem]:
        """What its author should hear of, though it is no fault."""
        documents = (
            self.settings.document,
            *(scenario.document for scenario in self.scenarios.values()),
            *(page.front_matter for page in self.page_files.values()),
        )
        found = (notice for document in documents if document for notice in document.notices)
        return [*self.additions.notices, *found]

    def game(self, name: str) -> AnyGame:
        return self.additions.games[name]

    def house(self, game: str) -> HouseRules:
        """The site's rules. The pages show them until a script finds that the reader has others."""
        return self.game(game).read_house_rules(Field(self.additions.site_rules.get(game)))

    def wording(self, language: str, game: str) -> Wording:
        return replace(self.texts.wording(language, game), house=self.house(game))

    @cached_property
    def files(self) -> Mapping[str, Path]:
        """Each scenario's file by its id, whether it holds or not."""
        return {file.stem: file for file in self.lesson_files}

    @cached_property
    def games(self) -> list[AnyGame]:
        """The kept games that have a folder of pages."""
        folders = {page.folder for page in self.pages[self.languages[0]].values()}
        return [self.game(name) for name in self.settings.kept_games if name in folders]

    @cached_property
    def unserved_games(self) -> list[str]:
        """Later games of ours that the site goes without, so that no reader downloads them."""
        return [name for name in self.additions.later_games if name not in self.settings.kept_games]

    def with_every_game(self) -> list[Outline]:
        """The first language's pages as they would be if no game were left out."""
        folder = self.docs / self.languages[0]
        pages = (*self.page_files.values(), *self.left_out.page_files)
        vocabulary = replace(
            self.vocabulary, kept_games=tuple(self.additions.games), left_out=frozenset()
        )
        return [
            read_outline(page, folder, vocabulary) for page in pages if folder in page.file.parents
        ]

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

    def built_name(self, language: str, page: Outline) -> str:
        """The page's path in the built site."""
        return f"{self.home(language)}{unquote(page.address)}index.html"

    def address(self, language: str, page: Outline, section: Section) -> str:
        """Relative to the site's root."""
        return f"{self.home(language)}{page.address}#{section.anchor}"
