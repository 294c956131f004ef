"""One build of a whole site, from its config to its last check."""

import logging
from enum import Enum, auto
from functools import partial
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from kortskole.checks import conformance
from kortskole.checks.checked import Checked, check
from kortskole.checks.conformance.languages import tell_of_untranslated
from kortskole.files.problems import ProblemsError
from kortskole.host import material
from kortskole.host.edition import Edition
from kortskole.host.jinja import Jinja
from kortskole.host.languages import Languages
from kortskole.host.menu import Menu, menu_for
from kortskole.host.pages import Pages
from kortskole.host.search_index import Search
from kortskole.jobs.memo import Memo
from kortskole.project.model import Project
from kortskole.project.reading import Sources
from kortskole.project.settings import open_as_meant
from kortskole.site.build import Build, prepare, require_tools
from kortskole.site.phrasing import description


class Purpose(Enum):
    CHECK = auto()
    BUILD = auto()
    SERVE = auto()
    """Under `mkdocs serve`, which builds the whole site for each edit."""
    PREVIEW = auto()
    """Under our own server, which follows an edit page by page."""


class Run:
    pages: Pages
    """It is there from `begin` on."""

    def __init__(self, config: MkDocsConfig, purpose: Purpose, memo: Memo) -> None:
        """Fits the config to the project's settings. Raises ProblemsError."""
        self.config, self.purpose, self.memo = config, purpose, memo
        self._menu, self._description = config.nav, config.site_description
        self.settings = settings = open_as_meant(Path(config.config_file_path).parent)
        self.languages, self.search = Languages(config, settings), Search(config)
        self.editions: dict[str, Edition] = {}
        """By language. They are kept only for a preview."""
        with settings.slips_first():
            # First, since no lesson can be proved and no word said with a broken game or text.
            self._examine_additions()
            self.languages.configure()
        config.site_name = settings.name or config.site_name
        material.add_overrides(config)
        # MkDocs would stop at a dead link with no line, before we can give one.
        config.validation.links.not_found = config.validation.links.anchors = logging.DEBUG

    @property
    def checked(self) -> Checked:
        return self.pages.checked

    @property
    def project(self) -> Project:
        return self.checked.project

    @property
    def build(self) -> Build | None:
        """None if the pages are made only to be checked, as they are too beside other faults."""
        return self.checked if isinstance(self.checked, Build) else None

    def begin(self, tutorials: Path, jinja: Jinja) -> None:
        """Raises ProblemsError or ToolError."""
        docs, codes = Path(self.config.docs_dir), self.languages.codes
        self._sources = Sources(docs, tutorials, codes, self.settings, jinja.own_names)
        if self.purpose != Purpose.CHECK:
            require_tools()
        self.pages = Pages(self.read())
        tell_of_untranslated(self.settings.additions, codes, self.project.settings.kept_games)

    def read(self) -> Checked:
        """The project as it now stands on disk, and as a `Build` if it can be one."""
        checked = check(self._sources, self.memo)
        if checked.problems or self.purpose == Purpose.CHECK:
            return checked
        return prepare(checked, self.memo, is_preview=self.purpose == Purpose.PREVIEW)

    def menu(self, project: Project, language: str) -> Menu:
        written = self.languages.option(language, "nav") or self._menu
        return menu_for(self.config, project, language, written)

    def fit_to_language(self) -> None:
        """Set the menu and the description of the language that is being built."""
        language, project = self.languages.current, self.project
        self.config.nav = self.menu(project, language)
        made = description(project.texts, language, (game.name for game in project.games))
        own = self.languages.option(language, "site_description")
        self.config.site_description = own or self._description or made

    def _examine_additions(self) -> None:
        inputs = self.settings.additions, self.languages.codes, self.settings.kept_games
        if problems := self.memo.recall(
            "conformance", inputs, partial(conformance.faults, *inputs)
        ):
            raise ProblemsError(problems)
